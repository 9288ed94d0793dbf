// The 8-puzzle by textbook A*, short enough to print or type. A board is nine characters in
// row-major order: the tiles 1 to 8, and any other for the blank. Letters are moves of the blank.
//   textbook::solve("1234x5786") == "rd", an optimal path; or else "unsolvable"
#ifndef EIGHT_TEXTBOOK
#define EIGHT_TEXTBOOK
#include <algorithm>
#include <cstdlib>
#include <queue>
#include <stdexcept>
#include <string>

namespace textbook {
inline bool is_valid(const std::string& board) {
	for (char tile = '1'; tile <= '8'; ++tile)
		if (std::count(board.c_str(), board.c_str() + board.size(), tile) != 1) return false;
	return board.size() == 9;
}

// Cantor expansion: the board's index among all 9! permutations in lexicographic order.
inline int get_rank(const char* cells) {
	int rank = 0;
	for (int cell = 0; cell < 8; ++cell) {
		int digit = 0;
		for (int later = cell + 1; later < 9; ++later) digit += cells[later] < cells[cell];
		rank = rank * (9 - cell) + digit;
	}
	return rank;
}

// The tiles' inversion count, mod 2. No move changes it, and equal parity means solvable.
inline int get_parity(const char* cells) {
	int inversions = 0;
	for (int cell = 0; cell < 8; ++cell)
		for (int later = cell + 1; later < 9; ++later)
			inversions += '1' <= cells[later] && cells[later] < cells[cell] && cells[cell] <= '8';
	return inversions % 2;
}

inline int get_distance(int from, int to) {
	return abs(from / 3 - to / 3) + abs(from % 3 - to % 3);
}

struct Node {
	char cells[9];
	int blank, rank, g, f;  // g: moves from the start; f = g + h, the Manhattan heuristic
	// The queue's top is the greatest node: that of least f, with ties broken by greatest g.
	bool operator<(const Node& other) const { return f > other.f || (f == other.f && g < other.g); }
};

inline std::string solve(const std::string& start, const std::string& goal = "12345678x") {
	const int state_count = 362880, cell_offset[4] = {-3, 3, -1, 1};
	static char g[state_count], move[state_count];  // by rank: best known distance, last move
	static int parent[state_count];
	if (!is_valid(start) || !is_valid(goal))
		throw std::invalid_argument("not an 8-puzzle board: " + (is_valid(start) ? goal : start));
	if (get_parity(start.c_str()) != get_parity(goal.c_str())) return "unsolvable";

	Node node = {{}, (int)start.find_first_not_of("12345678"), get_rank(start.c_str()), 0, 0};
	start.copy(node.cells, 9);
	std::string goal_cells = goal;  // with the start's character for the blank
	goal_cells[goal.find_first_not_of("12345678")] = node.cells[node.blank];
	const int goal_rank = get_rank(goal_cells.c_str());
	int target_cell[8];  // by tile - '1'
	for (char tile = '1'; tile <= '8'; ++tile) {
		target_cell[tile - '1'] = (int)goal.find(tile);
		node.f += get_distance((int)start.find(tile), target_cell[tile - '1']);
	}
	std::fill(g, g + state_count, char(99));  // infinity
	g[node.rank] = 0;

	std::priority_queue<Node> open;
	open.push(node);
	while (!open.empty()) {
		node = open.top();
		open.pop();
		if (node.rank == goal_rank) break;
		if (node.g > g[node.rank]) continue;  // a stale entry: the state has a shorter path
		for (int direction = 0; direction < 4; ++direction) {
			Node next = node;
			next.blank += cell_offset[direction];
			if (next.blank < 0 || next.blank > 8) continue;
			if (get_distance(next.blank, node.blank) > 1) continue;  // wraps to another row
			std::swap(next.cells[next.blank], next.cells[node.blank]);
			next.rank = get_rank(next.cells);
			if (++next.g >= g[next.rank]) continue;
			const int target = target_cell[node.cells[next.blank] - '1'];  // of the moved tile
			next.f += 1 + get_distance(node.blank, target) - get_distance(next.blank, target);
			g[next.rank] = char(next.g);
			parent[next.rank] = node.rank;
			move[next.rank] = "udlr"[direction];
			open.push(next);
		}
	}
	std::string path;
	for (int rank = goal_rank; g[rank] > 0; rank = parent[rank]) path.insert(0, 1, move[rank]);
	return path;
}
}  // namespace textbook
#endif
