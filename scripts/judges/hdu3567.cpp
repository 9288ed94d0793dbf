// HDU 3567: a count, then pairs of start and goal. Prints the first optimal path in the order dlru.
#include <cstddef>
#include <cstdio>
#include <vector>

#include "counted.hpp"

const char* const order = "dlru";

struct Case {
	eight::Board start, goal;
	eight::Solution result;
};

// Numbers the tiles in the order of `goal`. That changes no move, and leaves nine distinct goals,
// one for each cell of the blank.
static void relabel_tiles(eight::Board& start, eight::Board& goal) {
	int labels[9] = {0};  // by tile
	for (int cell = 0, label = 0; cell < 9; ++cell)
		if (goal.cells[cell] != 0) labels[goal.cells[cell]] = ++label;
	for (int cell = 0; cell < 9; ++cell) {
		start.cells[cell] = labels[start.cells[cell]];
		goal.cells[cell] = labels[goal.cells[cell]];
	}
}

// Solves the cases whose goal has the blank in `blank_cell`. They share one perimeter search,
// which starts at a goal's second query, so the first query is a trivial one.
static void solve_group(std::vector<Case>& cases, int blank_cell) {
	bool is_first = true;
	for (std::size_t index = 0; index < cases.size(); ++index) {
		const eight::Board& goal = cases[index].goal;
		if (goal.cells[blank_cell] != 0) continue;
		if (is_first) eight::solve(goal, goal, order);
		is_first = false;
		cases[index].result = eight::solve(cases[index].start, goal, order);
	}
}

int main() {
	CountedReader reader(stdin);
	std::vector<Case> cases;
	Case next = Case();
	for (int number = 1; reader.read_case(number, next.start); ++number) {
		if (!reader.read_case(number, next.goal)) break;
		relabel_tiles(next.start, next.goal);
		cases.push_back(next);
	}
	for (int blank_cell = 0; blank_cell < 9; ++blank_cell) solve_group(cases, blank_cell);
	for (std::size_t index = 0; index < cases.size(); ++index) {
		const eight::Solution& result = cases[index].result;
		std::printf("Case %d: %d\n", static_cast<int>(index + 1), result.length);
		std::puts(result.status == eight::found ? result.moves : "unsolvable");
	}
	return eight::finish(reader);
}
