// check NAME=VALUE...: the loop of `make check`. It takes that command's variables, and also CASES
// (a directory), FAILED_INPUT (a file to write) and TIME_BUDGET (seconds for the random boards).
#include <set>

#include "../lib/generator.hpp"
#include "../lib/input.hpp"
#include "../lib/verdict.hpp"

using Options = std::map<std::string, std::string>;

constexpr int default_board_count = 2000, min_board_count = 300, batch_board_count = 100;
constexpr int max_timeout_count = 3, max_listed_count = 6;

struct Check {
	Options options;
	Limits limits;
	Oracle oracle{};
	Generator solvable{oracle, options["SEED"], 0, max_distance};
	Generator unsolvable{oracle, options["SEED"], unsolvable_distance, unsolvable_distance};
	std::map<Verdict, int> counts{};
	int failure_count = 0, listed_count = 0;
	double max_seconds = 0, max_megabytes = 0;

	std::string draw_input(int number) {
		return format_board((number % 10 == 0 ? unsolvable : solvable).draw_board());
	}

	Judgement judge_run(const std::string& name, const std::string& input, bool is_counted) {
		const ParsedBoards boards = parse_boards(input);
		if (!boards) exit_with_error(name + ": " + boards.error());
		if (isatty(STDERR_FILENO)) std::print(stderr, "{}\r", name);
		const ProcessResult result = run_process(options["PROGRAM"], input, limits);
		if (isatty(STDERR_FILENO)) std::print(stderr, "{}\r", std::string(name.size(), ' '));
		if (result.exit_status == 126 || result.exit_status == 127)
			exit_with_error("cannot start " + options["PROGRAM"] + format_stderr(result));
		if (is_counted) {
			max_seconds = std::max(max_seconds, result.cpu_seconds);
			max_megabytes = std::max(max_megabytes, result.peak_megabytes);
		}
		Judgement judgement = check_process(result, limits);
		if (judgement.verdict == Verdict::AC)
			return check_output(result.stdout_text, *boards, oracle);
		if (judgement.verdict == Verdict::RE) judgement.details = format_stderr(result);
		return judgement;
	}

	// The first run with each verdict gets a report. A few more failures get one line each.
	void run_case(const std::string& name, const std::string& input) {
		const auto [verdict, cause, details] = judge_run(name, input, true);
		const bool is_first = ++counts[verdict] == 1, is_failure = verdict >= Verdict::WA;
		failure_count += is_failure;
		if (is_first && verdict != Verdict::AC) {
			const bool is_one_line = input.find('\n') == input.size() - 1;
			if (!is_one_line) write_file(options["FAILED_INPUT"], input);
			const std::string source = is_one_line ? escape_text(input.substr(0, input.size() - 1))
			                                       : "saved as " + options["FAILED_INPUT"];
			std::println("{} {}\n  {}{}{}", get_name(verdict), name, cause, details,
			             format_field("input", source));
		} else if (is_failure && ++listed_count <= max_listed_count) {
			std::println("{} {}", get_name(verdict), name);
		}
		std::fflush(stdout);
	}

	// Runs each case, then all of them and random_count more boards in one input.
	void run_fixed_cases(const Judge& judge, int random_count) {
		std::string batch;
		for (const std::filesystem::path& path : std::set<std::filesystem::path>(
		         std::from_range, std::filesystem::directory_iterator(options["CASES"]))) {
			if (path.extension() != ".in" || path.filename().string().starts_with('.')) continue;
			std::string input = read_file(path);
			if (!input.ends_with('\n')) input += '\n';
			run_case(path, input);
			batch += input;
			if (counts[Verdict::TLE] == max_timeout_count)
				return std::println("Stopped after {} TLE verdicts", max_timeout_count);
		}
		for (int number = 1; number <= random_count; ++number) batch += draw_input(number);
		const std::string name = "many boards in one run";
		if (judge.needs_many_boards) return run_case(name, batch);
		const Verdict verdict = judge_run(name, batch, false).verdict;
		std::println("Not counted: {} on {}, which only {} need", get_name(verdict), name,
		             list_judges(&Judge::needs_many_boards));
	}

	// Returns how many boards ran.
	int run_random_boards(int board_count, double budget_seconds) {
		const double deadline = get_clock_seconds() + budget_seconds;
		int number = 0;
		while (number < board_count && failure_count == 0 &&
		       (number < min_board_count || get_clock_seconds() < deadline)) {
			++number;
			run_case(std::format("random board {} of {}", number, board_count), draw_input(number));
		}
		return number;
	}
};

int main(int argc, char** argv) {
	Options options;
	for (const std::string argument : std::span(argv + 1, argc - 1))
		options[argument.substr(0, argument.find('='))] = argument.substr(argument.find('=') + 1);
	const auto get_number = [&]<class Number>(const char* name, Number min, Number fallback) {
		return options[name].empty() ? fallback
		                             : parse_number<Number>(name, options[name], min, 999'999'999);
	};
	const Judge* const judge = std::ranges::find(judges, options["JUDGE"], &Judge::name);
	if (judge == std::end(judges)) exit_with_error("unknown JUDGE " + options["JUDGE"]);
	const int board_count = get_number("BOARDS", 0, default_board_count);
	const double budget_seconds =
	    options["BOARDS"].empty() ? get_number("TIME_BUDGET", 0.0, 10.0) : INFINITY;
	Limits limits = {.cpu_seconds = get_number("TIMEOUT", 0.001, judge->cpu_seconds),
	                 .memory_megabytes = get_number("MEMORY", 1.0, judge->memory_megabytes)};
	limits.timeout_seconds = 2 * limits.cpu_seconds;  // for a program that sleeps or waits

	Check check = {.options = options, .limits = limits};
	check.run_fixed_cases(*judge, board_count == 0 ? 0 : batch_board_count);
	const int random_count = check.run_random_boards(board_count, budget_seconds);
	for (const auto& [verdict, count] : check.counts)
		if (count > 0) std::print("{} {}, ", count, get_name(verdict));
	std::println("including {} random boards", random_count);
	std::println("Maximum per run: {:.3f} s of CPU time, {:.1f} MB", check.max_seconds,
	             check.max_megabytes);
	const bool is_optimal = check.counts[Verdict::suboptimal] == 0;
	return check.failure_count == 0 && (is_optimal || judge->accepts_suboptimal) ? 0 : 1;
}
