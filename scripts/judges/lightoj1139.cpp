// LightOJ 1139: a count, then boards. Prints the number of moves.
#include <cstdio>

#include "counted.hpp"

int main() {
	CountedReader reader(stdin);
	eight::Board board;
	for (int number = 1; reader.read_case(number, board); ++number) {
		const eight::Solution result = eight::solve(board);
		if (result.status == eight::found) std::printf("Case %d: %d\n", number, result.length);
		else std::printf("Case %d: impossible\n", number);
	}
	return eight::finish(reader);
}
