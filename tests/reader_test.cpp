// Fuzzes parse, Reader and the tools' parser with seeded input. They must return valid boards or an
// error, agree with each other, and drop no tile. CI runs this under sanitizers.
#include <stdio.h>

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <random>
#include <ranges>
#include <string>
#include <vector>

#include "../scripts/lib/puzzle/board_parser.hpp"
#include "../scripts/lib/puzzle/oracle.hpp"
#include "assert.hpp"

#define EIGHT_NO_MAIN
#include "../solution.cpp"

static std::mt19937 engine(652);
static std::size_t draw_below(std::size_t limit) { return engine() % limit; }

static char draw_byte() {
	const char common_bytes[] = "0123456789xX_ \n\r,";  // including the NUL
	return draw_below(4) ? common_bytes[draw_below(sizeof common_bytes)]
	                     : static_cast<char>(draw_below(256));
}

// Returns valid input in mixed layouts. Only whole boards share a line.
static std::string draw_valid_input(std::size_t board_count) {
	const std::string layouts[] = {
	    "# # # # # # # # #\n", "######### ", "\r###\r\n###\r\n###\r\n\r\n",
	    "[[#, #, #], [#, #, #], [#, #, #]];", "\n#\n#\n#\n#\n#\n#\n#\n#\n#\n"};
	std::string text(draw_below(3), ' ');
	while (board_count--) {
		text += layouts[draw_below(5)];
		for (const char token : unrank_board(engine() % permutation_count))
			text[text.find('#')] = token;
	}
	return text;
}

static Board convert_board(const eight::Board& board) {
	return board.cells | std::views::transform([](int tile) { return "x12345678"[tile]; }) |
	       std::ranges::to<Board>();
}

static std::string get_tiles(std::string text) {
	std::erase_if(text, [](char byte) { return byte < '1' || byte > '8'; });
	return text;
}

// Returns the cells of all boards, or "" after an error.
static std::string read_cells(std::string text) {
	if (text.empty()) text = ' ';  // fmemopen may reject an empty buffer
	std::FILE* const file = fmemopen(text.data(), text.size(), "r");
	eight::Reader reader(file);
	eight::Board board;
	std::string cells;
	for (; reader.read(board); cells += convert_board(board))
		assert_equal(eight::valid(board), true, text);
	assert_equal(reader.read(board), false, text);
	assert_equal(reader.has_error() || !cells.empty(), true, text);
	std::fclose(file);
	return reader.has_error() ? "" : cells;
}

static std::string assert_agreement(const std::string& text) {
	const std::string cells = read_cells(text), c_string = text.substr(0, text.find('\0'));
	const eight::Board board = eight::parse(c_string.c_str());
	const Board parsed = eight::valid(board) ? convert_board(board) : "";
	const std::vector<Board> boards = parse_boards(text).value_or(std::vector<Board>());
	assert_equal(boards | std::views::join | std::ranges::to<std::string>(), cells, text);
	if (!parsed.empty()) assert_equal(get_tiles(parsed), get_tiles(c_string), text);
	if (!cells.empty()) assert_equal(get_tiles(cells), get_tiles(text), text);
	if (!cells.empty() && c_string == text)
		assert_equal(parsed, cells.size() == 9 ? cells : "", text);
	return cells;
}

int main() {
	const std::string separators = "\uFEFF\xFF\xFE\xFE\xFF\u00A0\xA0\u3000\uFF0C\xA1\xA1\xA3\xAC";
	assert_equal(assert_agreement("1234" + separators + "5678x"), default_goal);
	for (int round = 0; round < 5000; ++round) {
		const std::size_t board_count = 1 + draw_below(round % 10 ? 3 : 30);
		std::string text = draw_valid_input(board_count), noise(draw_below(40), ' ');
		assert_equal(assert_agreement(text).size(), 9 * board_count, text);
		for (int edit = 0; edit < 3; ++edit)
			assert_agreement(
			    text.replace(draw_below(text.size()), draw_below(2), draw_below(2), draw_byte()));
		std::ranges::generate(noise, draw_byte);
		assert_agreement(noise);
	}
}
