// Prints each state on an optimal path from a start to the goal.
#include <cstdio>
#include <cstring>

#define EIGHT_NO_MAIN
#include "../../solution.cpp"

const char* const usage_text =
    "usage: steps ['GOAL'] < BOARDS\n"
    "Shows a shortest solution of each board, move by move. The goal is '1 2 3 4 5 6 7 8 x'\n"
    "unless given. Example: echo '2 8 3 1 6 4 7 0 5' | steps '1 2 3 8 0 4 7 6 5'\n";

static void print_grid(const eight::Board& board) {
	for (int cell = 0; cell < 9; ++cell)
		std::printf("%c%c", "x12345678"[board.cells[cell]], cell % 3 == 2 ? '\n' : ' ');
}

static void print_steps(eight::Board board, const eight::Solution& result) {
	std::puts("Step 0:");
	print_grid(board);
	for (int step = 0; step < result.length; ++step) {
		eight::apply(board, result.moves[step]);
		std::printf("\nStep %d: %c\n", step + 1, result.moves[step]);
		print_grid(board);
	}
}

int main(int argc, char** argv) {
	if (argc > 2 || (argc == 2 && std::strcmp(argv[1], "--help") == 0)) {
		std::fputs(usage_text, argc > 2 ? stderr : stdout);
		return argc > 2 ? 1 : 0;
	}
	const eight::Board goal = argc == 2 ? eight::parse(argv[1]) : eight::default_goal;
	if (!eight::valid(goal)) {
		std::fprintf(stderr, "goal: expected the tiles 1 to 8 and one blank; read \"%s\"\n",
		             argv[1]);
		return 1;
	}
	eight::Board board;
	eight::Reader reader(stdin);
	for (const char* separator = ""; reader.read(board); separator = "\n") {
		const eight::Solution result = eight::solve(board, goal);
		std::fputs(separator, stdout);
		if (result.status == eight::found) print_steps(board, result);
		else std::puts("unsolvable");
	}
	return eight::finish(reader);
}
