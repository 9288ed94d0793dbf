// The IDA* baseline, for the format of POJ 1077.
#include "ida_star.hpp"

#include <cstdio>

#include "baseline.hpp"

int main() {
	initialize_heuristic();
	for (char start[9]; read_board(start);) std::puts(find_path(start, "12345678x"));
}
