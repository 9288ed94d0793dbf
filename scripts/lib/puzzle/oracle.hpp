// The source of expected answers: a BFS over strings such as "12345678x". It shares no code with
// the solvers.
#pragma once
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

using Board = std::string;
constexpr const char* default_goal = "12345678x";
constexpr int permutation_count = 362880, unsolvable_distance = -1, max_distance = 31;

// Returns the board after one move of the blank, or "" if the move is illegal.
inline Board apply_move(Board board, char letter) {
	const int blank = static_cast<int>(board.find('x'));
	const int row = blank / 3 + (letter == 'd') - (letter == 'u');
	const int column = blank % 3 + (letter == 'r') - (letter == 'l');
	const int target = 3 * row + column;
	if (row < 0 || row > 2 || column < 0 || column > 2 || target == blank) return "";
	std::swap(board[blank], board[target]);
	return board;
}

// A rank is an index into all permutations in lexicographic order.
inline int rank_board(const Board& board) {
	int rank = 0;
	for (int cell = 0; cell < 9; ++cell) {
		rank *= 9 - cell;
		for (int later = cell + 1; later < 9; ++later) rank += board[later] < board[cell];
	}
	return rank;
}

inline Board unrank_board(int rank) {
	Board board = default_goal;
	for (int cell = 0, weight = permutation_count; cell < 9; ++cell) {
		weight /= 9 - cell;
		const Board::iterator chosen = board.begin() + cell + rank / weight;
		std::rotate(board.begin() + cell, chosen, chosen + 1);
		rank %= weight;
	}
	return board;
}

struct Oracle {
	Board goal;
	std::vector<signed char> distances;  // by rank; small, as it counts in a child's memory

	explicit Oracle(const Board& goal_board = default_goal)
	    : goal(goal_board), distances(permutation_count, unsolvable_distance) {
		distances[rank_board(goal)] = 0;
		for (int depth = 0; std::ranges::contains(distances, depth); ++depth)
			for (int rank = 0; rank < permutation_count; ++rank)
				if (distances[rank] == depth) expand_board(unrank_board(rank), depth);
	}

	void expand_board(const Board& board, int depth) {
		for (const char letter : {'u', 'd', 'l', 'r'})
			if (const Board next = apply_move(board, letter);
			    !next.empty() && get_distance(next) < 0)
				distances[rank_board(next)] = static_cast<signed char>(depth + 1);
	}

	int get_distance(const Board& board) const {
		return board.empty() ? unsolvable_distance : distances[rank_board(board)];
	}

	// Returns the first optimal path in `order`, or "unsolvable".
	std::string get_answer(Board board, const std::string& order = "udlr") const {
		if (get_distance(board) < 0) return "unsolvable";
		std::string path;
		for (int distance = get_distance(board); distance > 0; --distance) {
			int index = 0;
			while (get_distance(apply_move(board, order[index])) != distance - 1) ++index;
			path += order[index];
			board = apply_move(board, order[index]);
		}
		return path;
	}
};

// Returns the input line for `board`, as in POJ 1077.
inline std::string format_board(const Board& board) {
	std::string line;
	for (const char token : board) line += {token, ' '};
	line.back() = '\n';
	return line;
}
