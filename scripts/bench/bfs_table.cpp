// Baseline for many boards: one BFS from the goal, Cantor ranks, parent links.
#include <cstdio>
#include <cstring>

#include "../textbook.hpp"
#include "baseline.hpp"

static char queue[181440][9], letter[362880];
static int ranks[181440], parent[362880];

int main() {
	std::memcpy(queue[0], "12345678x", sizeof queue[0]);
	letter[0] = '.';
	for (int head = 0, tail = 1; head < tail; ++head) {
		const int blank =
		    static_cast<int>(static_cast<char*>(std::memchr(queue[head], 'x', 9)) - queue[head]);
		for (const int to : adjacency_list[blank]) {
			if (to < 0) break;
			char next[9];
			std::memcpy(next, queue[head], sizeof next);
			next[blank] = next[to];
			next[to] = 'x';
			const int rank = textbook::get_rank(next);
			if (letter[rank]) continue;
			letter[rank] = get_letter(to, blank);
			parent[rank] = ranks[head];
			ranks[tail] = rank;
			std::memcpy(queue[tail++], next, sizeof next);
		}
	}
	for (char cells[9]; read_board(cells);) {
		int rank = textbook::get_rank(cells);
		if (!letter[rank]) {
			std::puts("unsolvable");
			continue;
		}
		for (; rank; rank = parent[rank]) std::putchar(letter[rank]);
		std::putchar('\n');
	}
}
