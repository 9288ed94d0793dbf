// The verdicts and measurements of the runs that a check counts.
#pragma once
#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "../../lib/judge_table.hpp"
#include "../../lib/process/result.hpp"
#include "../../lib/puzzle/oracle.hpp"
#include "../../lib/verdict.hpp"

struct JudgedRun {
	std::string name, input;
	std::vector<Board> boards;
	ProcessResult process;
	Judgement judgement;
};

struct CheckResult {
	std::map<Verdict, int> run_counts;
	std::optional<Verdict> first_failure;
	int random_board_count = 0;
	double max_cpu_seconds = 0, max_megabytes = 0;

	void add_verdict(Verdict verdict) {
		++run_counts[verdict];
		if (verdict >= Verdict::WA && !first_failure) first_failure = verdict;
	}

	void add_usage(const ProcessResult& process) {
		max_cpu_seconds = std::max(max_cpu_seconds, process.cpu_seconds);
		max_megabytes = std::max(max_megabytes, process.peak_megabytes);
	}

	int get_run_count(Verdict verdict) const {
		return run_counts.contains(verdict) ? run_counts.at(verdict) : 0;
	}

	Verdict get_overall_verdict(const Judge& judge) const {
		if (first_failure) return *first_failure;
		for (const auto& [verdict, count] : run_counts)
			if (!judge.accepts_verdict(verdict)) return verdict;
		return Verdict::AC;
	}
};
