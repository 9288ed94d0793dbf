// Parses the grammar of tests/README.md without solution.cpp, so an error there stops no tool.
#pragma once
#include <algorithm>
#include <cstddef>
#include <expected>
#include <format>
#include <string>
#include <string_view>
#include <vector>

#include "../text.hpp"
#include "oracle.hpp"

inline std::string get_tokens(std::string_view text) {
	std::string tokens;
	for (const unsigned char byte : text) {
		if (byte <= ' ' || std::string_view(",;|/()[]{}\"'").contains(byte)) continue;
		tokens += static_cast<char>(byte);
		if (byte < 128) continue;
		for (const std::string_view separator : {"\uFEFF", "\xFF\xFE", "\xFE\xFF", "\u00A0", "\xA0",
		                                         "\u3000", "\uFF0C", "\xA1\xA1", "\xA3\xAC"})
			if (tokens.ends_with(separator)) tokens.resize(tokens.size() - separator.size());
	}
	return tokens;
}

using ParsedBoards = std::expected<std::vector<Board>, std::string>;

inline ParsedBoards parse_boards(std::string_view text) {
	std::vector<Board> boards;
	std::string tokens;
	for (std::string_view rest = text; !rest.empty() || boards.empty();) {
		const std::string_view consumed = text.substr(0, text.size() - rest.size());
		tokens += take_line(rest, "\r\n");
		tokens = get_tokens(tokens);
		if (tokens.size() < 9 && !rest.empty()) continue;  // a board may span lines
		for (std::size_t begin = 0; begin < tokens.size() || boards.empty(); begin += 9) {
			Board board = tokens.substr(begin, 9);
			for (char& token : board) token = token >= '1' && token <= '8' ? token : 'x';
			if (!std::ranges::is_permutation(board, Board(default_goal)))
				return std::unexpected(
				    std::format("line {}: expected the tiles 1 to 8 and one blank; read \"{}\"",
				                1 + std::ranges::count(consumed, '\n'), escape_text(tokens)));
			boards.push_back(board);
		}
		tokens.clear();
	}
	return boards;
}
