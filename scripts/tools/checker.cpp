// checker INPUT OUTPUT [ANSWER]: accepts any optimal path for each board. ANSWER is not read.
#include <print>

#include "../lib/puzzle/board_parser.hpp"
#include "../lib/puzzle/oracle.hpp"
#include "../lib/puzzle/output_verdict.hpp"
#include "../lib/report_fields.hpp"
#include "../lib/text.hpp"
#include "../lib/verdict.hpp"

constexpr int accepted = 0, rejected = 1, checker_failure = 3;  // testlib's exit statuses

int main(int argc, char** argv) {
	if (argc < 3 || argc > 4)
		exit_with_error("usage: checker INPUT OUTPUT [ANSWER]", checker_failure);
	const ParsedBoards boards = parse_boards(read_file(argv[1], checker_failure));
	if (!boards) exit_with_error("bad input: " + boards.error(), checker_failure);
	const Judgement judgement =
	    check_output(read_file(argv[2], checker_failure), *boards, Oracle());
	const bool is_accepted = judgement.verdict == Verdict::AC;
	std::println(stderr, "{}", is_accepted ? "ok" : judgement.cause + format_mismatch(judgement));
	return is_accepted ? accepted : rejected;
}
