// Files, arguments and messages, for the tools.
#pragma once
#include <algorithm>
#include <charconv>
#include <fstream>
#include <print>
#include <ranges>
#include <sstream>
#include <vector>

[[noreturn]] inline void exit_with_error(std::string_view message, int status = 2) {
	std::println(stderr, "{}", message);
	std::exit(status);
}

inline std::string read_file(const std::string& path, int error_status = 2) {
	const std::ifstream file(path, std::ios::binary);
	if (!file) exit_with_error("cannot open " + path, error_status);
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
	exit_with_error(std::format("{} must be a{} from {} to {}, not {:?}", name,
	                            std::integral<Number> ? "n integer" : " number", min, max, text));
}

// Removes the first line from `text`, and returns it without its terminator.
inline std::string_view take_line(std::string_view& text, const char* terminators = "\n") {
	const std::string_view line = text.substr(0, text.find_first_of(terminators));
	text.remove_prefix(std::min(line.size() + 1, text.size()));
	return line;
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

// Formats one line of a report.
inline std::string format_field(std::string_view label, std::string_view value) {
	return std::format("\n  {:9} {}", label, value);
}
