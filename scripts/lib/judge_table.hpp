// Parses scripts/judges/table.txt.
#pragma once
#include <algorithm>
#include <cmath>
#include <format>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "text.hpp"
#include "verdict.hpp"

// The initial values apply without a JUDGE, and where the table has a ?.
struct Judge {
	std::string name = {};
	bool accepts_suboptimal = false, needs_many_boards = false;
	double cpu_seconds = 5, memory_megabytes = INFINITY;
	std::vector<std::string> cpp_standards = {"23", "17", "14", "11", "98"};
	bool has_int64 = false, has_bits_header = true;
	long source_bytes = 20'000;

	bool accepts_verdict(Verdict verdict) const {
		return verdict == Verdict::AC || (verdict == Verdict::suboptimal && accepts_suboptimal);
	}
};

// Embedded, so that a tool works in any directory.
constexpr unsigned char judge_table[] = {
#embed "../judges/table.txt"
};

inline bool parse_flag(const std::string& name, const std::string& text, std::string_view true_text,
                       std::string_view false_text) {
	if (text == true_text) return true;
	if (text == false_text || text == "?") return false;
	exit_with_error(std::format("{} must be {} or {}, not {}", name, true_text, false_text, text));
}

inline std::vector<std::string> parse_list(std::string text) {
	std::ranges::replace(text, ',', ' ');
	return split_words(text);
}

inline void parse_dialect(const std::string& name, const std::string& text, Judge& judge) {
	for (const std::string& item : parse_list(text)) {
		if (item == "int64") judge.has_int64 = true;
		else if (item == "no_bits") judge.has_bits_header = false;
		else exit_with_error(std::format("{} may list int64 and no_bits, not {}", name, item));
	}
}

inline Judge parse_judge(const std::vector<std::string>& fields) {
	const std::string row = "table.txt, " + fields[0] + ": ";
	if (fields.size() != 7 && fields.size() != 8)
		exit_with_error(std::format("{}expected 7 or 8 fields, got {}", row, fields.size()));
	Judge judge = {.name = fields[0]};
	judge.accepts_suboptimal =
	    parse_flag(row + "suboptimal_path", fields[1], "accepted", "rejected");
	judge.needs_many_boards = parse_flag(row + "boards_per_run", fields[2], "many", "one");
	if (fields[3] != "?")
		judge.cpu_seconds = parse_number(row + "cpu_seconds", fields[3], 0.001, 1e9);
	if (fields[4] != "?")
		judge.memory_megabytes = parse_number(row + "memory_mb", fields[4], 1.0, 1e9);
	if (fields[5] != "?") judge.cpp_standards = parse_list(fields[5]);
	if (fields[6] != "?")
		judge.source_bytes = parse_number(row + "source_bytes", fields[6], 1L, 999'999'999L);
	if (fields.size() == 8 && fields[7] != "?") parse_dialect(row + "dialect", fields[7], judge);
	return judge;
}

inline std::vector<Judge> parse_judge_table() {
	std::vector<Judge> judges;
	for (const std::string& line : split_lines(std::string(std::from_range, judge_table))) {
		const std::vector<std::string> fields = split_words(line);
		if (!fields.empty() && !fields[0].starts_with('#')) judges.push_back(parse_judge(fields));
	}
	return judges;
}

inline const std::vector<Judge>& get_judges() {
	static const std::vector<Judge> judges = parse_judge_table();
	return judges;
}

inline std::optional<Judge> find_judge(std::string_view name) {
	for (const Judge& judge : get_judges())
		if (judge.name == name) return judge;
	return std::nullopt;
}

// Returns the names of the judges for which `rule` is true.
inline std::string list_judges(bool Judge::* rule) {
	std::vector<std::string> names;
	for (const Judge& judge : get_judges())
		if (judge.*rule) names.push_back(judge.name);
	return join_with_commas(names);
}
