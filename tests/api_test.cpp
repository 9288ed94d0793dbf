// The interface that the README documents.
#include <climits>
#include <iterator>
#include <source_location>
#include <string>

#include "assert.hpp"

#define EIGHT_NO_MAIN
#include "../solution.cpp"

using eight::default_goal, eight::parse, eight::solvable, eight::solve;
using enum eight::Status;

static void assert_result(const eight::Solution& result, eight::Status status,
                          const std::string& moves = "",
                          std::source_location location = std::source_location::current()) {
	assert_equal(result.status, status, "status", location);
	assert_equal(result.moves, moves, "moves", location);
	assert_equal(result.length, status == found ? std::ssize(moves) : -1, "length", location);
}

static void test_invalid_input() {
	for (const char* order : {"", "udlr"})  // the first calls, while the solver is zero-initialized
		assert_result(solve(default_goal, eight::Board(), order), invalid);
	for (const char* text :
	     {"", "12345678", "123456788", "1234567x9", "Sample", "1 2 3 4 5 6 7 8 10", "12345678x 1",
	      "12345678x 12345678x", "12345＿786."})
		assert_equal(eight::valid(parse(text)), false, text);
	for (const char* order : {"", "udl", "udlru", "uudl", "UDLR"})
		assert_result(solve(default_goal, default_goal, order), invalid);
	for (int cell = 0; cell < 9; ++cell)
		for (const int tile : {INT_MIN, -8, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 16, INT_MAX}) {
			if (tile == default_goal.cells[cell]) continue;
			eight::Board board = default_goal;
			board.cells[cell] = tile;
			for (const bool is_accepted :
			     {eight::valid(board), solvable(board), solvable(default_goal, board),
			      eight::apply(board, 'u'), eight::apply(board, 'd')})
				assert_equal(is_accepted, false,
				             std::to_string(tile) + " in cell " + std::to_string(cell));
			assert_result(solve(board), invalid);
			assert_result(solve(default_goal, board), invalid);
		}
}

static void test_results() {
	const eight::Solution earlier = solve(parse("2 3 4\n1 5 x\n7 6 8\n"));
	assert_result(solve(default_goal), found, "");
	assert_result(solve(parse("21345678x")), unsolvable);
	const eight::Board start = parse("2831647x5"), goal = parse("1238x4765");
	assert_equal(solvable(start), false);
	assert_equal(solvable(start, goal), true);
	assert_equal(solve(start, goal).length, 5);
	assert_result(earlier, found, "ullddrurdllurdruldr");
}

static void test_parse_tokens() {
	for (const char blank : std::string("xX09_*#.-?bE"))
		assert_result(solve(parse((std::string("1234") + blank + "5786").c_str())), found, "rd");
	assert_result(solve(parse("123，456，7x8，")), found, "r");
}

static void test_apply_moves() {
	eight::Board board = parse("1234857x6");
	for (const char letter : {'d', 'q', '\0'}) assert_equal(eight::apply(board, letter), false);
	for (const char letter : {'u', 'r', 'd'}) assert_equal(eight::apply(board, letter), true);
	assert_equal(eight::apply(board, 'r'), false);
	assert_result(solve(board), found, "");
}

static void test_goal_and_order_changes() {
	for (const int call_count : {0, 1, 1000}) {
		for (int call = 0; call < call_count; ++call)
			assert_equal(solve(parse("8672543x1")).length, 31);
		assert_result(solve(parse("1234x8765"), default_goal, "rldu"), found, "rdlurd");
		assert_result(solve(parse("1234x8765"), default_goal, "dlru"), found, "druldr");
		assert_result(solve(parse("564178X23"), parse("7568X4123"), "dlru"), found, "urrulldr");
	}
}

int main() {
	test_invalid_input();
	test_results();
	test_parse_tokens();
	test_apply_moves();
	test_goal_and_order_changes();
}
