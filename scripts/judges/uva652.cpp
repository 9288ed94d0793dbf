// UVa 652: a count, then boards. Prints the moves, with a blank line between cases.
#include <cstdio>

#include "counted.hpp"

int main() {
	CountedReader reader(stdin);
	eight::Board board;
	for (int number = 1; reader.read_case(number, board); ++number) {
		const eight::Solution result = eight::solve(board);
		if (number > 1) std::puts("");
		std::puts(result.status == eight::found ? result.moves : "unsolvable");
	}
	return eight::finish(reader);
}
