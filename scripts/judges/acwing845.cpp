// AcWing 845 and Aizu ALDS1_13_B: prints the number of moves, or -1.
#include <cstdio>

#define EIGHT_NO_MAIN
#include "../../solution.cpp"

int main() {
	eight::Reader reader(stdin);
	for (eight::Board board; reader.read(board);) std::printf("%d\n", eight::solve(board).length);
	return eight::finish(reader);
}
