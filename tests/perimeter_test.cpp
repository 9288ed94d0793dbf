// Bounds on the work of A* and of the perimeter search. They guard speed, not answers: a solver
// that exceeds one may still be correct.
#include <algorithm>
#include <string>

#include "../scripts/lib/puzzle/generator.hpp"
#include "../scripts/lib/puzzle/oracle.hpp"
#include "assert.hpp"

#define EIGHT_NO_MAIN
#include "../solution.cpp"

using eight::detail::infinite_cost, eight::detail::solver, eight::detail::state_count;

constexpr const char *easy = "1234x8765", *hardest = "8672543x1";

// Returns how many states the search has reached after query_count more queries.
static long run_queries(const char* start, int query_count) {
	while (query_count-- > 0) eight::solve(eight::parse(start));
	return state_count - std::ranges::count(solver.search.g, infinite_cost);
}

static void reset_solver() { eight::solve(eight::default_goal, eight::default_goal, "dlru"); }

static void assert_between(long actual, long min, long max, const std::string& name) {
	assert_equal(actual, std::clamp(actual, min, max),
	             "the nearest bound (on speed only) for " + name);
}

static void test_single_query() {
	reset_solver();
	assert_between(run_queries(hardest, 1), 1, state_count / 5 - 1, "states reached by A*");
	assert_equal(solver.dfs_node_count, 0);
}

static void test_second_query_starts_the_perimeter_search() {
	reset_solver();
	run_queries(easy, 1);
	const long initial_count = run_queries(hardest, 1);
	assert_between(initial_count, 1, state_count / 10 - 1, "states within the initial radius");
	assert_between(solver.dfs_node_count, 1, state_count, "DFS nodes of one query");
	assert_equal(run_queries(easy, 1000), initial_count, "easy queries keep the radius");
}

static void test_radius_grows_with_use() {
	reset_solver();
	assert_between(run_queries(hardest, 2000), state_count / 2 + 1, state_count,
	               "states at the end");
	assert_between(solver.dfs_node_count, 0, 2 * state_count - 1, "DFS nodes of 2,000 queries");
}

// A board one move outside the initial radius of 15 needs one DFS node, at the right parity.
static void test_depth_has_the_parity_of_the_distance() {
	for (const char* goal : {"12345678x", "1234567x8"}) {
		const Board start = Generator(Oracle(goal), "1", 16, 16).draw_board();
		for (int query = 0; query < 2; ++query)
			eight::solve(eight::parse(start.c_str()), eight::parse(goal), "rldu");
		assert_between(solver.dfs_node_count, 1, 1, "DFS nodes at distance 16");
	}
}

int main() {
	test_single_query();
	test_second_query_starts_the_perimeter_search();
	test_radius_grows_with_use();
	test_depth_has_the_parity_of_the_distance();
	test_single_query();  // again, after a perimeter search
}
