// Prints seeded random boards, one per line. See README.md in this directory.
#include <cstdio>

#include "../lib/puzzle/generator.hpp"
#include "../lib/puzzle/oracle.hpp"
#include "../lib/text.hpp"

int main(int argc, char** argv) {
	if (argc != 3 && argc != 5) exit_with_error("usage: generate SEED COUNT [MIN_DEPTH MAX_DEPTH]");
	const int count = parse_number("COUNT", argv[2], 0, 999'999'999);
	int min_depth = unsolvable_distance, max_depth = max_distance;
	if (argc == 5) {
		min_depth = parse_number("MIN_DEPTH", argv[3], min_depth, max_depth);
		max_depth = parse_number("MAX_DEPTH", argv[4], min_depth, max_depth);
	}
	Generator generator(Oracle(), argv[1], min_depth, max_depth);
	for (int index = 0; index < count; ++index)
		std::fputs(format_board(generator.draw_board()).c_str(), stdout);
	if (std::fflush(stdout) != 0 || std::ferror(stdout)) exit_with_error("cannot write the output");
}
