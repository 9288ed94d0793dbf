// Linked with default_goal.cpp.
#define EIGHT_NO_MAIN
#include "../../solution.cpp"

const char* solve_for_other_goal(const char* start) {
	static eight::Solution result;
	result = eight::solve(eight::parse(start), eight::parse("123804765"));
	return result.moves;
}
