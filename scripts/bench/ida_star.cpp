#include "ida_star.hpp"

int main() {
	initialize_heuristic();
	for (char start[9]; read_board(start);) std::puts(find_path(start, "12345678x"));
}
