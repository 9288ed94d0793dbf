// Solves boards until EOF, in the format of POJ 1077. Only letters and digits are cells.
#include "textbook.hpp"

#include <cctype>
#include <cstdio>
#include <string>

int main() {
	std::string board;
	for (int byte; (byte = std::getchar()) != EOF;) {
		if (std::isalnum(byte)) board += char(byte);
		if (board.size() < 9) continue;
		if (!textbook::is_valid(board)) break;
		std::puts(textbook::solve(board).c_str());
		board.clear();
	}
	if (board.empty()) return 0;
	std::fprintf(stderr, "not an 8-puzzle board: %s\n", board.c_str());
	return 1;
}
