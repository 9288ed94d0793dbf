// Formats the fields of a failure's report. Each field starts with a newline.
#pragma once
#include <format>
#include <string>
#include <string_view>

#include "text.hpp"
#include "verdict.hpp"

inline std::string format_field(std::string_view label, std::string_view value) {
	return std::format("\n  {:9} {}", label, value);
}

inline std::string format_mismatch(const Judgement& judgement) {
	if (!judgement.mismatch) return "";
	const Mismatch& mismatch = *judgement.mismatch;
	return format_field("board", mismatch.board) +
	       format_field("expected", '"' + mismatch.expected + '"') +
	       format_field("actual", '"' + escape_text(mismatch.actual) + '"');
}

// Shows both ends: Java prints an exception's message first, and Python prints it last.
inline std::string format_stderr(std::string_view text) {
	constexpr int head_count = 2, tail_count = 3;
	Lines lines = split_lines(trim_text(text));
	if (lines.size() > head_count + tail_count + 1) {
		lines.erase(lines.begin() + head_count + 1, lines.end() - tail_count);
		lines[head_count] = "...";
	}
	std::string fields;
	for (const std::string& line : lines)
		fields += format_field("stderr", escape_text(trim_text(line), 200));
	return fields;
}
