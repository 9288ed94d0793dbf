// Shared by the baselines, which do not validate their input. A board is nine characters.
#pragma once
#include <cstdio>

inline bool read_board(char* cells) {
	for (int cell = 0; cell < 9; ++cell) {
		int byte = 0;
		while ((byte = std::getchar()) <= ' ')
			if (byte == EOF) return false;
		cells[cell] = static_cast<char>(byte);
	}
	return true;
}

// For each cell, its neighbors in the order d, l, r, u, and then -1.
constexpr int adjacency_list[9][5] = {{3, 1, -1},    {4, 0, 2, -1},    {5, 1, -1},
                                      {6, 4, 0, -1}, {7, 3, 5, 1, -1}, {8, 4, 2, -1},
                                      {7, 3, -1},    {6, 8, 4, -1},    {7, 5, -1}};

inline char get_letter(int from, int to) { return "u.l.r.d"[3 + to - from]; }
