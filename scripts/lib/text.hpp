// Files, numbers and lines of text, for the tools.
#pragma once
#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <format>
#include <fstream>
#include <ios>
#include <ostream>
#include <print>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

using Lines = std::vector<std::string>;

[[noreturn]] inline void exit_with_error(std::string_view message, int status = 2) {
	std::println(stderr, "{}", message);
	std::exit(status);
}

inline bool is_file(const std::string& path) {
	std::error_code error;  // a command can be too long for a path
	return std::filesystem::is_regular_file(path, error);
}

inline std::string read_file(const std::string& path, int error_status = 2) {
	const std::ifstream file(path, std::ios::binary);
	if (!file) exit_with_error("cannot open " + path, error_status);
	if (std::filesystem::is_directory(path))
		exit_with_error("cannot read " + path + ": it is a directory", error_status);
	return (std::ostringstream() << file.rdbuf()).str();
}

inline void write_file(const std::string& path, std::string_view text) {
	if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
		exit_with_error("cannot write " + path);
}

template <class Number>
Number parse_number(std::string_view name, std::string_view text, Number min, Number max) {
	Number value = min;
	const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
	if (error == std::errc() && end == text.end() && min <= value && value <= max) return value;
	const std::string_view type = std::integral<Number> ? "an integer" : "a number";
	exit_with_error(
	    std::format("{} must be {} from {} to {}, not {:?}", name, type, min, max, text));
}

// Removes the first line from `text`, and returns it without its terminator.
inline std::string_view take_line(std::string_view& text, const char* terminators = "\n") {
	const std::string_view line = text.substr(0, text.find_first_of(terminators));
	text.remove_prefix(std::min(line.size() + 1, text.size()));
	return line;
}

inline std::string_view remove_byte_order_mark(std::string_view text) {
	for (const std::string_view mark : {"\uFEFF", "\xFF\xFE", "\xFE\xFF"})
		if (text.starts_with(mark)) return text.substr(mark.size());
	return text;
}

inline void replace_all(std::string& text, std::string_view old_text, std::string_view new_text) {
	for (std::size_t index = text.find(old_text); index != std::string::npos;
	     index = text.find(old_text, index + new_text.size()))
		text.replace(index, old_text.size(), new_text);
}

// Splits text at LF or CRLF.
inline Lines split_lines(std::string_view text) {
	Lines lines;
	while (!text.empty()) {
		std::string_view line = take_line(text);
		if (line.ends_with('\r')) line.remove_suffix(1);
		lines.emplace_back(line);
	}
	return lines;
}

inline std::string join_lines(const Lines& lines) {
	std::string text;
	for (const std::string& line : lines) {
		text += line;
		text += '\n';
	}
	return text;
}

inline std::vector<std::string> split_words(const std::string& text) {
	std::istringstream stream(text);
	std::vector<std::string> words;
	for (std::string word; stream >> word;) words.push_back(word);
	return words;
}

inline std::string join_with_commas(const std::vector<std::string>& items) {
	std::string text;
	for (const std::string& item : items) {
		if (!text.empty()) text += ", ";
		text += item;
	}
	return text;
}

inline std::string_view trim_text(std::string_view text) {
	text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
	return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

// Escapes unprintable bytes, and truncates the result to about max_length.
inline std::string escape_text(std::string_view text, std::size_t max_length = 60) {
	std::string result;
	for (const unsigned char byte : text) {
		if (result.size() >= max_length) return result + "...";
		if (byte >= ' ' && byte <= '~') result += static_cast<char>(byte);
		else result += std::format("\\x{:02x}", byte);
	}
	return result;
}
