// Finds the failing board with the shortest optimal path, which is the easiest one to debug.
#pragma once
#include <climits>
#include <format>
#include <ranges>
#include <string>
#include <string_view>

#include "../../lib/judge_table.hpp"
#include "../../lib/puzzle/oracle.hpp"
#include "../../lib/puzzle/output_verdict.hpp"
#include "../../lib/text.hpp"
#include "../../lib/verdict.hpp"
#include "result.hpp"

struct ShortestFailure {
	const Oracle& oracle;
	const Judge& judge;
	int min_length = INT_MAX;
	std::string description = {};  // one line; empty if no board has failed

	// In a run of several boards, only a wrong line identifies a board: a crash does not.
	void add_run(const JudgedRun& run) {
		const Verdict verdict = run.judgement.verdict;
		if (judge.accepts_verdict(verdict)) return;
		if (run.boards.size() == 1) {
			add_board(run.boards.front(), verdict, "");
		} else if (verdict == Verdict::suboptimal || verdict == Verdict::WA) {
			std::string_view output = remove_byte_order_mark(run.process.stdout_text);
			for (const auto& [index, board] : std::views::enumerate(run.boards))
				add_board(board, check_answer(take_answer(output), board, oracle).verdict,
				          std::format(" on line {} of {}", index + 1, run.name));
		}
	}

	void add_board(const Board& board, Verdict verdict, const std::string& location) {
		if (judge.accepts_verdict(verdict)) return;
		const int distance = oracle.get_distance(board);
		const int length = distance == unsolvable_distance ? max_distance + 1 : distance;
		if (length >= min_length) return;
		min_length = length;
		description = std::format("{} ({}{}; expected \"{}\")", trim_text(format_board(board)),
		                          get_verdict_name(verdict), location, oracle.get_answer(board));
	}
};
