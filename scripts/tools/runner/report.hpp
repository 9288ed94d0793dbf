// Prints the report on a failed run of `make test`.
#pragma once
#include <algorithm>
#include <cstddef>
#include <format>
#include <print>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "../../lib/puzzle/board_parser.hpp"
#include "../../lib/puzzle/oracle.hpp"
#include "../../lib/report_fields.hpp"
#include "../../lib/text.hpp"
#include "case_result.hpp"
#include "diagnosis.hpp"
#include "expected_output.hpp"

using Indices = std::vector<std::size_t>;

// Formats the lines at `indices`. Quotes show spaces and empty lines.
inline std::string format_lines(std::string_view label, const Lines& lines,
                                const Indices& indices) {
	std::string fields;
	for (const std::size_t index : indices) {
		if (index >= lines.size()) continue;
		const std::string value = std::format("{}: \"{}\"", index + 1, escape_text(lines[index]));
		fields += format_field(fields.empty() ? label : "", value);
	}
	return fields.empty() ? format_field(label, "(no line)") : fields;
}

// Selects the first three lines that differ, or the first three lines if none does.
inline Indices select_reported_lines(const Lines& expected, const Lines& actual) {
	const auto [common_count, line_count] = std::minmax({expected.size(), actual.size()});
	Indices indices;
	for (std::size_t index = 0; index < line_count && indices.size() < 3; ++index)
		if (index >= common_count || expected[index] != actual[index]) indices.push_back(index);
	return indices.empty() ? Indices{0, 1, 2} : indices;
}

inline void print_case_report(std::string_view name, const std::string& input,
                              const CaseResult& result) {
	const Indices indices = select_reported_lines(result.expected, result.actual);
	const std::vector<Board> boards = parse_boards(input).value_or(std::vector<Board>());
	const bool has_line_per_board = boards.size() == result.expected.size();

	std::print("FAIL {}", name);
	if (has_line_per_board && boards.size() > 10) {
		std::print("{}", format_lines("input", boards, indices));
	} else {
		const Indices first_lines(std::from_range, std::views::iota(0UZ, 15UZ));
		std::print("{}", format_lines("input", normalize_text(input), first_lines));
	}
	std::print("{}", format_lines("expected", result.expected, indices));
	std::print("{}", format_lines("actual", result.actual, indices));
	std::println("{}", format_stderr(result.stderr_excerpt));

	if (!result.process_error.empty()) {
		std::println("  {}", result.process_error);
	} else if (has_line_per_board && indices[0] < boards.size()) {
		for (const std::string& line : diagnose_difference(result, indices[0], boards[indices[0]]))
			std::println("  {}", line);
	}
}
