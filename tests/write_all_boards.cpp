// write_all_boards NAME: writes all boards to NAME.in and the oracle's answers to NAME.out, after
// testing the oracle against the published number of boards at each distance.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <ostream>
#include <string>

#include "../scripts/lib/puzzle/oracle.hpp"
#include "assert.hpp"

static std::string count_by_distance(const Oracle& oracle) {
	std::string counts;
	for (int distance = 0; distance <= std::ranges::max(oracle.distances); ++distance)
		counts += ' ' + std::to_string(std::ranges::count(oracle.distances, distance));
	return counts.substr(1);
}

static void write_atomically(const std::string& path, const std::string& text) {
	const std::string temporary = path + ".tmp";
	assert_equal((std::ofstream(temporary) << text << std::flush).good(), true, temporary);
	assert_equal(std::rename(temporary.c_str(), path.c_str()), 0, path);
}

int main(int argc, char** argv) {
	assert_equal(argc, 2, "usage: write_all_boards NAME");
	const Oracle oracle;
	assert_equal(count_by_distance(oracle),  // OEIS A089473
	             "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 "
	             "16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2");
	assert_equal(count_by_distance(Oracle("1234567x8")),  // OEIS A089483
	             "1 3 5 10 14 28 42 80 108 202 278 524 726 1348 1804 3283 4193 7322 8596 13930 "
	             "14713 21721 19827 25132 18197 18978 9929 7359 2081 878 126 2");
	assert_equal(count_by_distance(Oracle("1234x5678")),  // OEIS A089474
	             "1 4 8 8 16 32 60 72 136 200 376 512 964 1296 2368 3084 5482 6736 11132 12208 "
	             "18612 18444 24968 19632 22289 13600 11842 4340 2398 472 148");

	std::string input, output;
	Board board = default_goal;
	do {
		input += format_board(board);
		output += oracle.get_answer(board) + '\n';
	} while (std::ranges::next_permutation(board).found);
	assert_equal(std::ranges::count(input, '\n'), permutation_count);
	write_atomically(std::string(argv[1]) + ".out", output);
	write_atomically(std::string(argv[1]) + ".in", input);
}
