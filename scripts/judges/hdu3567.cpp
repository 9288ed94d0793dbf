// HDU 3567: a count, then pairs of start and goal. Prints the first optimal path in the order dlru.
#include "counted.hpp"

int main() {
	CountedReader reader(stdin);
	eight::Board start, goal;
	for (int number = 1; reader.read_case(number, start) && reader.read_case(number, goal);
	     ++number) {
		const eight::Solution result = eight::solve(start, goal, "dlru");
		std::printf("Case %d: %d\n", number, result.length);
		std::puts(result.status == eight::found ? result.moves : "unsolvable");
	}
	return eight::finish(reader);
}
