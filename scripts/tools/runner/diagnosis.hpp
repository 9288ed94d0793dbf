// Explains why a line of `make test` differs from the expected one, and what to do next.
#pragma once
#include <cstddef>
#include <format>
#include <string>

#include "../../lib/puzzle/oracle.hpp"
#include "../../lib/puzzle/output_verdict.hpp"
#include "../../lib/text.hpp"
#include "../../lib/verdict.hpp"
#include "case_result.hpp"

// `result` has the format of POJ 1077, and first differs at `index`, the line for `board`.
// Returns the lines of the explanation, if there is one.
inline Lines diagnose_difference(const CaseResult& result, std::size_t index, const Board& board) {
	if (index >= result.actual.size()) {
		if (index == 0) return {};
		return {
		    std::format("WA: the output ends after {} of {} boards; this stage needs the "
		                "solver to read until EOF",
		                index, result.expected.size())};
	}
	const std::string& expected = result.expected[index];
	const std::string& actual = result.actual[index];
	const bool is_move_count = expected.find_first_of("0123456789") != std::string::npos;
	if (is_move_count || actual.ends_with(no_newline_marker)) return {};

	const Oracle oracle;
	const Judgement judgement = check_answer(actual, board, oracle);
	if (judgement.verdict != Verdict::AC) return {format_judgement(judgement)};
	if (actual != oracle.get_answer(board))
		return {std::format("WA: another optimal path (length {0}, optimal {0}); "
		                    "the tie-break is u < d < l < r",
		                    actual.size()),
		        "`make check PROGRAM=solution.cpp` accepts any optimal path"};
	if (check_answer(expected, board, oracle).verdict == Verdict::AC)
		return {"WA: the path in the .out file is optimal, but not first in u < d < l < r"};
	return {"WA: the .out file is wrong"};
}
