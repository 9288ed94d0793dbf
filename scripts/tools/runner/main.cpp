// Runs programs for `make test` and `make submission`. See README.md in this directory.
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <format>
#include <iterator>
#include <print>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../lib/case_directory.hpp"
#include "../../lib/process/command.hpp"
#include "../../lib/process/exit_verdict.hpp"
#include "../../lib/process/limits.hpp"
#include "../../lib/process/result.hpp"
#include "../../lib/process/run.hpp"
#include "../../lib/puzzle/generator.hpp"
#include "../../lib/puzzle/oracle.hpp"
#include "../../lib/puzzle/output_verdict.hpp"
#include "../../lib/report_fields.hpp"
#include "../../lib/text.hpp"
#include "../../lib/verdict.hpp"
#include "case_result.hpp"
#include "expected_output.hpp"
#include "progress.hpp"
#include "report.hpp"
#include "source_size.hpp"

constexpr std::string_view usage_text =
    "usage: runner cases PROGRAM CASE_DIRECTORY TIMEOUT RESULT_DIRECTORY\n"
    "       runner report CASE RESULT\n"
    "       runner size FILE JUDGE\n"
    "       runner single PROGRAM COUNT TIMEOUT STAGE_NAME\n"
    "       runner batch PROGRAM COUNT TIMEOUT STAGE_NAME";

struct ProgramRun {
	ProcessResult process;
	Judgement judgement;
};

struct Stage {
	Command command;
	double idle_timeout_seconds;
	Progress progress;

	ProgramRun run_program(const std::string& input, std::size_t expected_line_count) {
		const Limits limits = {.timeout_seconds = idle_timeout_seconds,
		                       .expected_line_count = expected_line_count,
		                       .stdout_bytes = 100'000 + 64 * expected_line_count,
		                       .stderr_bytes = SIZE_MAX};
		const auto report_progress = [&](std::size_t count) { progress.report_if_due(count); };
		ProcessResult process = run_process(command, input, limits, report_progress);
		progress.finished_line_count += expected_line_count;
		const Judgement judgement = check_process(process, limits);
		return {std::move(process), judgement};
	}
};

static CaseResult make_case_result(Lines expected, const ProgramRun& run) {
	const std::string& output = run.process.stdout_text;
	CaseResult result = {std::move(expected), split_lines(output), run.process.stderr_excerpt, ""};
	if (!output.empty() && !output.ends_with('\n')) result.actual.back() += no_newline_marker;
	if (run.judgement.verdict != Verdict::AC)
		result.process_error = format_judgement(run.judgement);
	return result;
}

// Only records the results: run_cases.sh compares them.
static void run_cases(Stage& stage, const std::string& case_directory,
                      const std::filesystem::path& result_directory) {
	const std::vector<std::filesystem::path> input_paths = list_case_inputs(case_directory);
	std::vector<Lines> expected_outputs;
	for (std::filesystem::path path : input_paths) {
		path.replace_extension(".out");
		expected_outputs.push_back(normalize_text(read_file(path)));
		stage.progress.total_line_count += expected_outputs.back().size();
	}
	for (const auto& [path, expected] : std::views::zip(input_paths, expected_outputs)) {
		const std::string input = read_file(path);
		const ProgramRun run = stage.run_program(input, expected.size());
		CaseResult result = make_case_result(std::move(expected), run);
		trim_expected(result.expected, result.actual.size(), input);
		write_case_result(result_directory / path.stem(), result);
		const Verdict verdict = run.judgement.verdict;
		if (verdict == Verdict::TLE || verdict == Verdict::OLE) break;  // the rest would be slow
	}
}

// Runs random solvable boards in a process each, and expects the oracle's paths.
static bool run_single_boards(Stage& stage, int board_count) {
	const Oracle oracle;
	Generator generator(oracle, "1", 0, max_distance);
	for (int number = 1; number <= board_count; ++number) {
		const Board board = generator.draw_board();
		const std::string input = format_board(board);
		const CaseResult result =
		    make_case_result({oracle.get_answer(board)}, stage.run_program(input, 1));
		if (result.process_error.empty() && result.actual == result.expected) continue;
		const std::string name =
		    std::format("random board {} of {}, one per process", number, board_count);
		print_case_report(name, input, result);
		return false;
	}
	return true;
}

// Runs random boards in one process, and accepts any optimal paths.
static bool run_batch(Stage& stage, int board_count) {
	const Oracle oracle;
	Generator generator(oracle, "1", unsolvable_distance, max_distance);
	std::vector<Board> boards = {default_goal};
	while (std::ssize(boards) < board_count) boards.push_back(generator.draw_board());
	std::string input;
	for (const Board& board : boards) input += format_board(board);

	const ProgramRun run = stage.run_program(input, board_count);
	Judgement judgement = run.judgement;
	if (judgement.verdict == Verdict::AC)
		judgement = check_output(run.process.stdout_text, boards, oracle);
	if (judgement.verdict == Verdict::AC) return true;
	std::println("FAIL {}{}", stage.progress.stage_name, format_mismatch(judgement));
	std::println("  {}", format_judgement(judgement));
	return false;
}

int main(int argc, char** argv) {
	const std::string mode = argc > 1 ? argv[1] : "";
	if (mode == "report" && argc == 4) {
		const std::string name = argv[2];
		print_case_report(name, read_file(name + ".in"), read_case_result(argv[3]));
		return 0;
	}
	if (mode == "size" && argc == 4) {
		print_source_size(argv[2], argv[3]);
		return 0;
	}
	const bool is_stage = mode == "cases" || mode == "single" || mode == "batch";
	if (!is_stage || argc != 6) exit_with_error(usage_text);
	const Command command = parse_command(argv[2]);
	const double timeout_seconds = parse_number("TIMEOUT", argv[4], 0.001, 1e6);
	if (mode == "cases") {
		Stage stage = {command, timeout_seconds, {.stage_name = argv[3]}};
		run_cases(stage, argv[3], argv[5]);
		return 0;
	}

	const int board_count = parse_number("COUNT", argv[3], 1, permutation_count);
	Stage stage = {command, timeout_seconds, {.stage_name = argv[5]}};
	stage.progress.total_line_count = board_count;
	const bool has_passed =
	    mode == "single" ? run_single_boards(stage, board_count) : run_batch(stage, board_count);
	if (has_passed) std::println("{}: {} passed, 0 failed", argv[5], board_count);
	return has_passed ? 0 : 1;
}
