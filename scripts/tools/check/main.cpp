// check NAME=VALUE...: the sequence of runs of `make check`. It takes that command's variables, and
// three internal ones:
//   FAILED_INPUT  the file in which to save a failed input
//   TIME_BUDGET   the seconds for the random boards
//   LARGE_BATCH   the number of boards in one more run, if the judge sends many
#include <cstdio>
#include <filesystem>
#include <format>
#include <optional>
#include <print>
#include <span>
#include <string>
#include <utility>

#include "../../lib/case_directory.hpp"
#include "../../lib/clock.hpp"
#include "../../lib/process/command.hpp"
#include "../../lib/process/exit_verdict.hpp"
#include "../../lib/process/limits.hpp"
#include "../../lib/process/result.hpp"
#include "../../lib/process/run.hpp"
#include "../../lib/puzzle/board_parser.hpp"
#include "../../lib/puzzle/generator.hpp"
#include "../../lib/puzzle/oracle.hpp"
#include "../../lib/puzzle/output_verdict.hpp"
#include "../../lib/report_fields.hpp"
#include "../../lib/text.hpp"
#include "../../lib/verdict.hpp"
#include "compilation.hpp"
#include "languages.hpp"
#include "options.hpp"
#include "report.hpp"
#include "result.hpp"
#include "shortest_failure.hpp"

constexpr int min_board_count = 300, batch_board_count = 100, max_tle_count = 3;
constexpr const char* batch_name = "many boards in one run";

struct CheckSession {
	CheckOptions options;
	Command command;
	Oracle oracle{};
	Generator solvable{oracle, options.seed, 0, max_distance};
	Generator unsolvable{oracle, options.seed, unsolvable_distance, unsolvable_distance};
	RunReporter reporter{options.failed_input_path};
	CheckResult result{};
	ShortestFailure shortest_failure{oracle, options.judge};
	std::string batch_input{};  // the fixed cases and some random boards

	std::string draw_input(int number) {
		Generator& generator = number % 10 == 0 ? unsolvable : solvable;
		return format_board(generator.draw_board());
	}

	std::string draw_batch(int size) {
		std::string input;
		for (int number = 1; number <= size; ++number) input += draw_input(number);
		return input;
	}

	ProcessResult run_program(const std::string& name, const std::string& input,
	                          const Limits& limits) const {
		const StatusLine status_line(name);
		return run_process(command, input, limits);
	}

	JudgedRun judge_run(const std::string& name, const std::string& input,
	                    const Limits& limits) const {
		const ParsedBoards boards = parse_boards(input);
		if (!boards) exit_with_error(name + ": " + boards.error());
		ProcessResult process = run_program(name, input, limits);
		if (has_failed_to_start(process))
			exit_with_error("cannot start " + options.program +
			                format_stderr(process.stderr_excerpt));
		Judgement judgement = check_process(process, limits);
		if (judgement.verdict == Verdict::AC)
			judgement = check_output(process.stdout_text, *boards, oracle);
		return {name, input, *boards, std::move(process), judgement};
	}

	void record_verdict(const JudgedRun& run) {
		result.add_verdict(run.judgement.verdict);
		shortest_failure.add_run(run);
		reporter.report_run(run, result.get_run_count(run.judgement.verdict) == 1);
	}

	void run_counted_case(const std::string& name, const std::string& input) {
		const JudgedRun run = judge_run(name, input, options.limits);
		result.add_usage(run.process);
		record_verdict(run);
	}

	void run_fixed_cases() {
		for (const std::filesystem::path& path : list_case_inputs(options.case_directory)) {
			std::string input = read_file(path);
			if (!input.ends_with('\n')) input += '\n';
			run_counted_case(path, input);
			batch_input += input;
			if (result.get_run_count(Verdict::TLE) == max_tle_count)
				return std::println("Stopped after {} TLE verdicts", max_tle_count);
		}
		if (options.board_count > 0) batch_input += draw_batch(batch_board_count);
		if (options.judge.needs_many_boards) run_counted_case(batch_name, batch_input);
	}

	void run_random_boards() {
		const double deadline = get_clock_seconds() + options.budget_seconds;
		for (int number = 1; number <= options.board_count && !result.first_failure; ++number) {
			if (number > min_board_count && get_clock_seconds() >= deadline) break;
			const std::string name =
			    std::format("random board {} of {}", number, options.board_count);
			run_counted_case(name, draw_input(number));
			result.random_board_count = number;
		}
	}

	// No judge states how many boards it sends, so the time limit grows with the batch's size.
	// The summary has the usual limit, so it omits the usage of this run unless it fails.
	void run_large_batch() {
		const int size = options.large_batch_size;
		if (size == 0 || !options.judge.needs_many_boards || result.first_failure) return;
		Limits limits = options.limits;
		limits.scale_time(static_cast<double>(size) / batch_board_count);
		const JudgedRun run =
		    judge_run(std::format("{} boards in one run", size), draw_batch(size), limits);
		record_verdict(run);
		if (result.first_failure) result.add_usage(run.process);
		else std::println("{} pass, in {:.3f} s of CPU time", run.name, run.process.cpu_seconds);
	}

	Verdict run_all_stages() {
		run_fixed_cases();
		run_random_boards();
		run_large_batch();
		const Verdict verdict = result.get_overall_verdict(options.judge);
		if (verdict == Verdict::AC && !options.judge.needs_many_boards)
			print_optional_run(judge_run(batch_name, batch_input, options.limits));
		print_summary(result, options);
		if (verdict == Verdict::AC) print_tle_risk(result, options);
		if (!shortest_failure.description.empty())
			std::println("Shortest failing board: {}", shortest_failure.description);
		return verdict;
	}
};

static Verdict check_program(CheckOptions options) {
	Command command = parse_command(options.program);
	if (const std::optional<Compilation> compilation = compile_if_source(options)) {
		print_compilation(*compilation, options.program);
		if (!compilation->error.empty()) return Verdict::CE;
		command = compilation->command;
		options.limits.is_jvm = compilation->is_jvm;
	}
	// HDU states this allowance for Java.
	if (options.limits.is_jvm && options.has_judge_time_limit) options.limits.scale_time(2);
	CheckSession session = {.options = options, .command = command};
	return session.run_all_stages();
}

int main(int argc, char** argv) {
	std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // a pipe gets each report at once
	const CheckOptions options = parse_check_options(std::span(argv + 1, argc - 1));
	const Verdict verdict = check_program(options);
	std::println("{}: {}", options.program, get_verdict_name(verdict));
	return verdict == Verdict::AC ? 0 : 1;
}
