// Baseline for few boards: IDA* with an incremental Manhattan heuristic.
#pragma once
#include <algorithm>

#include "../textbook.hpp"
#include "baseline.hpp"

static int board[9], bound;           // a tile is represented by its cell in the goal
static int heuristic_delta[9][9][9];  // [tile][from][to]
static char path[40];

static void initialize_heuristic() {
	for (int from = 0; from < 9; ++from)
		for (const int* to = adjacency_list[from]; *to >= 0; ++to)
			for (int tile = 0; tile < 9; ++tile)
				heuristic_delta[tile][from][*to] =
				    textbook::get_distance(tile, *to) - textbook::get_distance(tile, from);
}

static bool run_dfs(int blank, int previous, int depth, int h) {
	for (const int* to = adjacency_list[blank]; *to >= 0; ++to) {
		if (*to == previous) continue;
		const int tile = board[*to], next_h = h + heuristic_delta[tile][*to][blank];
		if (depth + 1 + next_h > bound) continue;
		board[blank] = tile;
		if (next_h == 0 || run_dfs(*to, blank, depth + 1, next_h)) {
			path[depth] = get_letter(blank, *to);
			return true;
		}
		board[*to] = tile;
	}
	return false;
}

// Returns the first optimal path in the order of adjacency_list.
static const char* find_path(const char* start, const char* goal) {
	if (textbook::get_parity(start) != textbook::get_parity(goal)) return "unsolvable";
	int blank = 0, h = 0;
	for (int cell = 0; cell < 9; ++cell) {
		board[cell] = static_cast<int>(std::find(goal, goal + 9, start[cell]) - goal);
		if (start[cell] > '8') blank = cell;
		else h += textbook::get_distance(board[cell], cell);
	}
	for (bound = h; h && !run_dfs(blank, -1, 0, h);) bound += 2;
	path[bound] = '\0';
	return path;
}
