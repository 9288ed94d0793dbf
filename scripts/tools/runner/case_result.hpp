// What one run of `make test` produced, and the files in which run_cases.sh gets it.
#pragma once
#include <string>
#include <string_view>

#include "../../lib/text.hpp"

constexpr std::string_view no_newline_marker = "<no newline>";

struct CaseResult {
	Lines expected, actual;
	std::string stderr_excerpt;
	std::string process_error;  // such as "RE: SIGSEGV"; empty after an exit with status 0
};

inline void write_case_result(const std::string& prefix, const CaseResult& result) {
	write_file(prefix + ".expected", join_lines(result.expected));
	write_file(prefix + ".actual", join_lines(result.actual));
	write_file(prefix + ".stderr", result.stderr_excerpt);
	write_file(prefix + ".process_error", result.process_error);
}

inline Lines read_exact_lines(const std::string& path) {
	const std::string text = read_file(path);
	Lines lines;
	for (std::string_view rest = text; !rest.empty();) lines.emplace_back(take_line(rest));
	return lines;
}

inline CaseResult read_case_result(const std::string& prefix) {
	return {.expected = read_exact_lines(prefix + ".expected"),
	        .actual = read_exact_lines(prefix + ".actual"),
	        .stderr_excerpt = read_file(prefix + ".stderr"),
	        .process_error = read_file(prefix + ".process_error")};
}
