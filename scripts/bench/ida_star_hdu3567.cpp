// The IDA* baseline, for the format of HDU 3567.
#include <cstdio>

#include "baseline.hpp"
#include "ida_star.hpp"

int main() {
	initialize_heuristic();
	char start[9], goal[9];
	if (!std::fgets(start, sizeof start, stdin)) return 1;  // skips the count
	for (int number = 1; read_board(start) && read_board(goal); ++number) {
		const char* const moves = find_path(start, goal);
		std::printf("Case %d: %d\n%s\n", number, bound, moves);
	}
}
