// Bounds on the work of A* and of the perimeter search. They guard speed, not answers: a solver
// that exceeds one may still be correct.
#include <algorithm>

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

int main() {
	test_single_query();

	reset_solver();
	run_queries(easy, 10);
	const long initial_count = run_queries(hardest, 1);
	assert_between(initial_count, 1, state_count / 10 - 1, "states within the initial radius");
	assert_between(solver.dfs_node_count, 1, state_count, "DFS nodes of one query");
	assert_equal(run_queries(easy, 1000), initial_count, "easy queries keep the radius");

	reset_solver();
	assert_between(run_queries(hardest, 2000), state_count / 2 + 1, state_count,
	               "states at the end");
	assert_between(solver.dfs_node_count, 0, 2 * state_count - 1, "DFS nodes of 2,000 queries");

	test_single_query();  // again, after a perimeter search
}
