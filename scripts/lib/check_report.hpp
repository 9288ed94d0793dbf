// Prints the output of the check tool.
#pragma once
#include "check_result.hpp"
#include "compilation.hpp"
#include "report.hpp"

inline void print_diagnostic(std::string_view line) { std::println("  {}", line.substr(0, 200)); }

inline void print_warnings(const Lines& diagnostics) {
	const auto is_warning = [](const std::string& line) { return line.contains("warning:"); };
	for (const std::string& line :
	     diagnostics | std::views::filter(is_warning) | std::views::take(3))
		print_diagnostic(line);
}

// Starts just above the first error, which warnings could otherwise push out of the excerpt.
inline void print_errors(const Lines& diagnostics) {
	const Lines::const_iterator first_error = std::ranges::find_if(diagnostics, is_error_line);
	const long skipped_count =
	    first_error == diagnostics.end() ? 0 : std::max(first_error - diagnostics.begin() - 3, 0L);
	for (const std::string& line :
	     diagnostics | std::views::drop(skipped_count) | std::views::take(15))
		print_diagnostic(line);
}

inline void print_compilation(const Compilation& compilation, const std::string& program) {
	if (compilation.has_succeeded) {
		std::println("Compiled {} as {}", program, compilation.plan.standard);
		return print_warnings(compilation.diagnostics);
	}
	std::print("CE {} does not compile as {}", program,
	           join_with_commas(compilation.attempted_standards));
	if (compilation.attempted_standards.size() > 1)
		std::print("; {} gave the fewest errors", compilation.plan.standard);
	std::println();
	print_errors(compilation.diagnostics);
}

// At a terminal, shows the name of a run until it ends.
struct StatusLine {
	std::size_t width;

	explicit StatusLine(const std::string& text) : width(text.size()) {
		if (isatty(STDERR_FILENO)) std::print(stderr, "{}\r", text);
	}
	~StatusLine() {
		if (isatty(STDERR_FILENO)) std::print(stderr, "{}\r", std::string(width, ' '));
	}
};

// The first run with each verdict gets a report. A few more failures get one line each.
struct RunReporter {
	std::string failed_input_path;
	int remaining_name_count = 6;

	void report_run(const JudgedRun& run, bool is_first_with_verdict) {
		const Verdict verdict = run.judgement.verdict;
		if (verdict != Verdict::AC && is_first_with_verdict) {
			print_details(run);
		} else if (verdict >= Verdict::WA && remaining_name_count > 0) {
			--remaining_name_count;
			std::println("{} {}", get_name(verdict), run.name);
		}
	}

	void print_details(const JudgedRun& run) const {
		const Judgement& judgement = run.judgement;
		std::println("{} {}", get_name(judgement.verdict), run.name);
		std::print("  {}{}", judgement.cause, format_mismatch(judgement));
		if (judgement.verdict == Verdict::RE)
			std::print("{}", format_stderr(run.process.stderr_excerpt));
		std::println("{}", format_field("input", quote_or_save_input(run.input)));
	}

	std::string quote_or_save_input(std::string_view input) const {
		if (std::ranges::count(input, '\n') == 1) return escape_text(take_line(input));
		write_file(failed_input_path, input);
		return "saved as " + failed_input_path;
	}
};

inline void print_uncounted_run(const JudgedRun& run) {
	std::println("Not counted: the program {} {}, which only {} need",
	             run.judgement.verdict < Verdict::WA ? "solves" : "does not solve", run.name,
	             list_judges(&Judge::needs_many_boards));
}

inline void print_summary(const CheckResult& result, const CheckOptions& options) {
	for (const auto& [verdict, count] : result.run_counts)
		std::print("{} {}, ", count, get_name(verdict));
	std::println("including {} random boards with SEED={}", result.random_board_count,
	             options.seed);
	std::println("Maximum per run: {:.3f} s of CPU time, {:.1f} MB", result.max_cpu_seconds,
	             result.max_megabytes);
	const Limits& limits = options.limits;
	const std::string memory = std::isfinite(limits.memory_megabytes)
	                               ? std::format("{} MB of", limits.memory_megabytes)
	                               : "unlimited";
	std::println("Limits per run: {} s of CPU time, {} memory, {} MB of stack", limits.cpu_seconds,
	             memory, get_stack_megabytes(limits));
}
