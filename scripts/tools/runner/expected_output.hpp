// Normalizes a case's expected output, so that it does not depend on the editor that saved it.
#pragma once
#include <algorithm>
#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>

#include "../../lib/puzzle/board_parser.hpp"
#include "../../lib/text.hpp"

// Splits a case's file, without what editors add: a byte order mark, UTF-16's NULs, trailing
// spaces.
inline Lines normalize_text(std::string text) {
	text = remove_byte_order_mark(text);
	std::erase(text, '\0');
	Lines lines = split_lines(text.empty() ? "\n" : text);
	for (std::string& line : lines) line.erase(line.find_last_not_of(" \t\r") + 1);
	return lines;
}

// Removes the empty lines that an editor may have added to the end of `expected`. Keeps a line for
// each board, as a solved board's answer is empty, and keeps at least actual_line_count lines.
inline void trim_expected(Lines& expected, std::size_t actual_line_count, std::string_view input) {
	if (expected.size() <= actual_line_count) return;
	const auto even_lines = expected | std::views::drop(1) | std::views::stride(2);
	const bool has_separators =  // as in UVa 652
	    !parse_boards(input) && std::ranges::all_of(even_lines, &std::string::empty);
	std::size_t answer_line_count = get_tokens(input).size() / 9;
	if (has_separators && answer_line_count > 0) answer_line_count = 2 * answer_line_count - 1;
	const std::size_t min_line_count = std::max(answer_line_count, actual_line_count);
	while (expected.size() > min_line_count && expected.back().empty()) expected.pop_back();
}
