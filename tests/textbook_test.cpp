// Compares the textbook A* with the oracle, for goals with the blank in a corner, on an edge and in
// the center. It has no fixed tie-break, so its paths are replayed. With the argument `all`, it
// solves every board.
#include <algorithm>
#include <stdexcept>
#include <string>

#include "../scripts/lib/puzzle/generator.hpp"
#include "../scripts/lib/puzzle/oracle.hpp"
#include "../scripts/lib/puzzle/output_verdict.hpp"
#include "../scripts/lib/verdict.hpp"
#include "../scripts/textbook.hpp"
#include "assert.hpp"

// Some of these blanks compare below the tiles and some above, whether or not char is signed.
static std::string replace_blank(Board board, int index) {
	board[board.find('x')] = "x0 9_\xFF"[index % 7];  // including the NUL
	return board;
}

static void assert_answer(const Board& board, const Oracle& oracle, int index) {
	const std::string path =
	    textbook::solve(replace_blank(board, index), replace_blank(oracle.goal, index / 7));
	assert_equal(get_verdict_name(check_answer(path, board, oracle).verdict), "AC",
	             board + " to " + oracle.goal + " by " + path);
}

static std::string try_solve(const std::string& start, const std::string& goal) try {
	return textbook::solve(start, goal);
} catch (const std::invalid_argument& error) {
	return error.what();
}

int main(int argc, char** argv) {
	for (const char* text : {"", "12345678", "12345678xx", "123456788", "x2345678x", "1234567xx"}) {
		const std::string message = std::string("not an 8-puzzle board: ") + text;
		assert_equal(try_solve(text, default_goal), message);
		assert_equal(try_solve(default_goal, text), message);
	}
	assert_equal(textbook::solve("1234x5786"), "rd");

	const int stride = argc > 1 && std::string(argv[1]) == "all" ? 1 : 211;
	for (const char* goal : {"12345678x", "8765432x1", "1238x4765"}) {
		const Oracle oracle(goal);
		for (int rank = 0; rank < permutation_count; rank += stride)
			assert_answer(unrank_board(rank), oracle, rank / stride);
		for (const int depth : {0, +std::ranges::max(oracle.distances)})
			assert_answer(Generator(oracle, "", depth, depth).draw_board(), oracle, depth);
	}
}
