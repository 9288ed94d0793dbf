// Baseline: the textbook A*, with Cantor ranks, the Manhattan heuristic and a binary heap.
#include "baseline.hpp"

int main() {
	for (char cells[9]; read_board(cells);)
		std::puts(textbook::solve(std::string(cells, 9)).c_str());
}
