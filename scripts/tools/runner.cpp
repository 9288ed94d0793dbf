// The runs of `make test`. Each prints a report if it fails.
//   runner case PROGRAM NAME TIMEOUT DIRECTORY  runs NAME.in, and writes `expected` and `actual` to
//                                               DIRECTORY. Exits with 1 on RE, 2 on TLE or OLE.
//   runner single PROGRAM COUNT TIMEOUT         random solvable boards, one per process
//   runner batch PROGRAM COUNT TIMEOUT          random boards in one process; any optimal path
#include "../lib/case.hpp"
#include "../lib/generator.hpp"

static int run_case(const std::string& program, const std::string& name, double timeout,
                    const std::string& directory) {
	Case run(program, read_file(name + ".in"), normalize_text(read_file(name + ".out")), timeout);
	run.trim_expected();
	write_file(directory + "/expected", join_lines(run.expected));
	write_file(directory + "/actual", join_lines(run.actual));
	if (!run.has_passed()) run.print_report(name);
	const Verdict verdict = run.judgement.verdict;
	return verdict == Verdict::AC ? 0 : verdict == Verdict::RE ? 1 : 2;
}

static int run_single_boards(const std::string& program, int count, double timeout) {
	const Oracle oracle;
	Generator generator(oracle, "1", 0, max_distance);
	for (int number = 1; number <= count; ++number) {
		const Board board = generator.draw_board();
		const Case run(program, format_board(board), {oracle.get_answer(board)}, timeout);
		if (run.has_passed()) continue;
		run.print_report(std::format("random board {} of {}, one per process", number, count));
		return 1;
	}
	std::println("random boards, one per process: {} passed, 0 failed", count);
	return 0;
}

static int run_batch(const std::string& program, int count, double timeout) {
	const Oracle oracle;
	Generator generator(oracle, "1", unsolvable_distance, max_distance);
	std::vector<Board> boards = {default_goal};
	while (std::ssize(boards) < count) boards.push_back(generator.draw_board());
	const Case run(program, join_lines(boards), Lines(count), timeout);
	const auto [verdict, cause, details] =
	    run.judgement.verdict != Verdict::AC ? run.judgement
	                                         : check_output(run.result.stdout_text, boards, oracle);
	if (verdict == Verdict::AC) std::println("{}: {} passed, 0 failed", program, count);
	else std::println("FAIL {}{}\n  {}: {}", program, details, get_name(verdict), cause);
	return verdict == Verdict::AC ? 0 : 1;
}

int main(int argc, char** argv) {
	const std::string mode = argc > 1 ? argv[1] : "";
	if (argc != (mode == "case" ? 6 : 5)) exit_with_error("usage: see scripts/tools/runner.cpp");
	const double timeout = parse_number("TIMEOUT", argv[4], 0.001, 1e6);
	if (mode == "case") return run_case(argv[2], argv[3], timeout, argv[5]);
	const int count = parse_number("COUNT", argv[3], 1, permutation_count);
	return (mode == "single" ? run_single_boards : run_batch)(argv[2], count, timeout);
}
