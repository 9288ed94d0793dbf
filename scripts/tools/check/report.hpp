// Prints the output of the check tool.
#pragma once
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <format>
#include <print>
#include <ranges>
#include <string>
#include <string_view>

#include "../../lib/judge_table.hpp"
#include "../../lib/process/limits.hpp"
#include "../../lib/report_fields.hpp"
#include "../../lib/text.hpp"
#include "../../lib/verdict.hpp"
#include "compilation.hpp"
#include "options.hpp"
#include "result.hpp"

inline void print_diagnostic(std::string_view line) { std::println("  {}", line.substr(0, 200)); }

inline void print_warnings(const Lines& diagnostics) {
	const auto is_warning = [](const std::string& line) { return line.contains("warning:"); };
	for (const std::string& line :
	     diagnostics | std::views::filter(is_warning) | std::views::take(3))
		print_diagnostic(line);
}

// Starts just above the first error, which warnings could otherwise push out of the excerpt.
inline void print_errors(const Lines& diagnostics) {
	constexpr int max_line_count = 15;
	const Lines::const_iterator first_error = std::ranges::find_if(diagnostics, is_error_line);
	const long skipped_count =
	    first_error == diagnostics.end() ? 0 : std::max(first_error - diagnostics.begin() - 3, 0L);
	const auto rest = diagnostics | std::views::drop(skipped_count);
	for (const std::string& line : rest | std::views::take(max_line_count)) print_diagnostic(line);
	const long hidden_count =
	    std::ranges::count_if(rest | std::views::drop(max_line_count), is_error_line);
	if (hidden_count > 0)
		std::println("  {} more error{} not shown", hidden_count, hidden_count == 1 ? "" : "s");
}

inline void print_compilation(const Compilation& compilation, const std::string& program) {
	if (compilation.error.empty()) {
		std::println("Compiled {} as {}", program, compilation.standard);
		print_warnings(compilation.diagnostics);
	} else {
		std::println("CE {} {}", program, compilation.error);
		print_errors(compilation.diagnostics);
	}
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
	static constexpr int max_brief_report_count = 6;
	std::filesystem::path failed_input_path;
	int brief_report_count = 0, saved_input_count = 0;

	void report_run(const JudgedRun& run, bool is_first_with_verdict) {
		const Verdict verdict = run.judgement.verdict;
		if (verdict != Verdict::AC && is_first_with_verdict) {
			print_details(run);
		} else if (verdict >= Verdict::WA && brief_report_count < max_brief_report_count) {
			++brief_report_count;
			std::println("{} {}", get_verdict_name(verdict), run.name);
		}
	}

	void print_details(const JudgedRun& run) {
		const Judgement& judgement = run.judgement;
		std::println("{} {}", get_verdict_name(judgement.verdict), run.name);
		std::print("  {}{}", judgement.cause, format_mismatch(judgement));
		if (judgement.verdict == Verdict::RE)
			std::print("{}", format_stderr(run.process.stderr_excerpt));
		std::println("{}", format_field("input", quote_or_save_input(run.input)));
	}

	// Each saved input gets a file of its own: failed.in, failed2.in, and so on.
	std::string quote_or_save_input(std::string_view input) {
		if (std::ranges::count(input, '\n') == 1) return escape_text(take_line(input));
		std::filesystem::path path = failed_input_path;
		if (++saved_input_count > 1)
			path.replace_filename(std::format("{}{}.in", path.stem().string(), saved_input_count));
		write_file(path, input);
		return "saved as " + path.string();
	}
};

inline void print_optional_run(const JudgedRun& run) {
	const std::string judges = list_judges(&Judge::needs_many_boards);
	if (run.judgement.verdict < Verdict::WA)
		std::println("Optional: {} pass too, as {} require", run.name, judges);
	else
		std::println("Optional: {} give {}, which matters only on {}", run.name,
		             get_verdict_name(run.judgement.verdict), judges);
}

// In old submissions, POJ's time was about four times that of a current machine.
inline void print_tle_risk(const CheckResult& result, const CheckOptions& options) {
	if (options.has_judge_time_limit && result.max_cpu_seconds > options.limits.cpu_seconds / 10)
		std::println(
		    "Note: judges are often several times slower, so {:.3f} s of {} s risks TLE on {}",
		    result.max_cpu_seconds, options.limits.cpu_seconds, options.judge.name);
}

inline void print_summary(const CheckResult& result, const CheckOptions& options) {
	for (const auto& [verdict, count] : result.run_counts)
		std::print("{} {}, ", count, get_verdict_name(verdict));
	std::println("including {} random boards with SEED={}", result.random_board_count,
	             options.seed);
	std::println("Maximum per run: {:.3f} s of CPU time, {:.1f} MB", result.max_cpu_seconds,
	             result.max_megabytes);
	const Limits& limits = options.limits;
	const std::string memory = std::isfinite(limits.memory_megabytes)
	                               ? std::format("{} MB of", limits.memory_megabytes)
	                               : "unlimited";
	std::println("Limits per run: {} s of CPU time, {} {}, {} MB of stack", limits.cpu_seconds,
	             memory, limits.is_jvm ? "heap" : "memory", get_stack_megabytes(limits));
}
