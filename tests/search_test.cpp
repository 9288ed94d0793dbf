// Compares eight::solve with the oracle for nine goals, one for each cell of the blank. By default
// it tests a sample of the boards. With the argument `all`, it solves every board twice: by A*, and
// by the perimeter search.
#include <algorithm>
#include <string>
#include <utility>

#include "../scripts/lib/puzzle/generator.hpp"
#include "../scripts/lib/puzzle/oracle.hpp"
#include "assert.hpp"

#define EIGHT_NO_MAIN
#include "../solution.cpp"

constexpr std::pair<const char*, const char*> goals_and_orders[] = {
    {"12345678x", "udlr"}, {"8765432x1", "dlru"}, {"215436x78", "rldu"},
    {"36184x275", "lurd"}, {"1238x4765", "dlru"}, {"721x84563", "rudl"},
    {"58x162734", "drul"}, {"4x7231856", "ulrd"}, {"x12345678", "lrud"}};

// The solver uses A* only for the first query after a change of goal, so this changes the goal.
static void reset_solver() { eight::solve(eight::parse("87654321x"), eight::parse("87654321x")); }

static void assert_answer(const Board& board, const Oracle& oracle, const char* order) {
	eight::Board start = eight::parse(board.c_str());
	const eight::Board goal = eight::parse(oracle.goal.c_str());
	const std::string context = board + " to " + oracle.goal;
	const eight::Solution result = eight::solve(start, goal, order);
	assert_equal(result.moves, oracle.get_answer(board, order), context);
	assert_equal(result.length, oracle.get_distance(board), context);
	assert_equal(eight::solvable(start, goal), true, context);

	const int cell = start.cells[0] && start.cells[1] ? 0 : 2;
	std::swap(start.cells[cell], start.cells[cell + 1]);  // flips the parity
	assert_equal(eight::solvable(start, goal), false, context);
	assert_equal(eight::solve(start, goal, order).status, eight::unsolvable, context);
}

// The perimeter search starts at the second query, with a radius of 15 that grows with use. So the
// sample has sequences of one to many queries, and boards inside, near and beyond that radius.
static void test_sample(const Oracle& oracle, const char* order) {
	const int depth = std::ranges::max(oracle.distances);  // of the hardest boards
	const Board hardest = Generator(oracle, "1077", depth, depth).draw_board();
	for (const auto& [min, max] : {std::pair{0, depth}, {0, 5}, {13, 17}, {29, depth}}) {
		Generator generator(oracle, "1077", min, max);
		const bool is_full_range = max - min == depth;
		for (const int query_count : {1, 2, 3, 30, 300, is_full_range ? 20000 : 1000}) {
			reset_solver();
			for (int query = 0; query < query_count; ++query)
				assert_answer(generator.draw_board(), oracle, order);
			for (const Board& board : {hardest, oracle.goal}) assert_answer(board, oracle, order);
		}
	}
}

static void test_all_boards(const Oracle& oracle, const char* order) {
	for (const bool uses_astar : {true, false})
		for (const int rank : Generator(oracle, "", 0, max_distance).ranks) {
			if (uses_astar) reset_solver();
			assert_answer(unrank_board(rank), oracle, order);
		}
}

int main(int argc, char** argv) {
	const bool is_exhaustive = argc > 1 && std::string(argv[1]) == "all";
	for (const auto& [goal, order] : goals_and_orders) {
		const Oracle oracle(goal);
		if (is_exhaustive) test_all_boards(oracle, order);
		else test_sample(oracle, order);
	}
}
