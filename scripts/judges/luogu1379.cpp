// Luogu P1379: prints the number of moves to the goal 123804765, or -1.
#include <cstdio>

#define EIGHT_NO_MAIN
#include "../../solution.cpp"

int main() {
	const eight::Board goal = eight::parse("123804765");
	eight::Reader reader(stdin);
	for (eight::Board board; reader.read(board);)
		std::printf("%d\n", eight::solve(board, goal).length);
	return eight::finish(reader);
}
