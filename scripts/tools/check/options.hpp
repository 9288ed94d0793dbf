// Parses the NAME=VALUE arguments of the check tool. An empty value selects the default.
#pragma once
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <format>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../../lib/judge_table.hpp"
#include "../../lib/process/limits.hpp"
#include "../../lib/text.hpp"

struct CheckOptions {
	std::string program, case_directory, failed_input_path, seed;
	std::string compiler, compiler_flags;  // shell words
	Judge judge;
	Limits limits;
	bool has_judge_time_limit = false;  // there is a JUDGE, and no TIMEOUT
	int board_count = 0, large_batch_size = 0;
	double budget_seconds = 0;  // for the random boards
};

struct Variables {
	std::map<std::string, std::string> values;

	explicit Variables(std::span<char*> arguments) {
		for (const std::string argument : arguments) {
			const std::size_t separator = argument.find('=');
			values[argument.substr(0, separator)] = argument.substr(separator + 1);
		}
	}

	std::string get_text(const std::string& name, const std::string& fallback = "") const {
		return values.contains(name) && !values.at(name).empty() ? values.at(name) : fallback;
	}

	// Expands a leading ~/, which some shells leave in a NAME=VALUE argument.
	std::string get_path(const std::string& name, const std::string& fallback = "") const {
		std::string path = get_text(name, fallback);
		const char* const home = std::getenv("HOME");
		if (path.starts_with("~/") && home != nullptr) path.replace(0, 1, home);
		return path;
	}

	template <class Number>
	Number get_number(const std::string& name, Number min, Number fallback) const {
		const std::string text = get_text(name);
		return text.empty() ? fallback : parse_number<Number>(name, text, min, 999'999'999);
	}
};

inline Judge select_judge(std::string_view name) {
	if (name.empty()) return {};
	if (const std::optional<Judge> judge = find_judge(name)) return *judge;
	std::vector<std::string> names;
	for (const Judge& judge : get_judges()) names.push_back(judge.name);
	exit_with_error(std::format("JUDGE must be one judge with the format of POJ 1077 ({}), not {}",
	                            join_with_commas(names), name));
}

inline CheckOptions parse_check_options(std::span<char*> arguments) {
	const Variables variables(arguments);
	CheckOptions options;
	options.program = variables.get_path("PROGRAM");
	if (options.program.empty())
		exit_with_error("usage: make check PROGRAM=FILE_OR_COMMAND [JUDGE=NAME]");
	options.case_directory = variables.get_path("CASES", "tests/cases");
	options.failed_input_path = variables.get_text("FAILED_INPUT", "build/failed.in");
	options.seed = variables.get_text("SEED", "1");
	options.compiler = variables.get_text("CXX", "g++");
	options.compiler_flags = variables.get_text("CXXFLAGS");
	options.judge = select_judge(trim_text(variables.get_text("JUDGE")));
	options.has_judge_time_limit =
	    !options.judge.name.empty() && variables.get_text("TIMEOUT").empty();

	Limits& limits = options.limits;
	limits.cpu_seconds = variables.get_number("TIMEOUT", 0.001, options.judge.cpu_seconds);
	limits.memory_megabytes = variables.get_number("MEMORY", 1.0, options.judge.memory_megabytes);
	limits.timeout_seconds = 2 * limits.cpu_seconds;

	options.board_count = variables.get_number("BOARDS", 0, 2000);
	options.large_batch_size = variables.get_number("LARGE_BATCH", 0, 0);
	options.budget_seconds = variables.get_number("TIME_BUDGET", 0.0, 10.0);
	if (!variables.get_text("BOARDS").empty()) options.budget_seconds = INFINITY;
	return options;
}
