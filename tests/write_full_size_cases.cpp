// write_full_size_cases DIRECTORY: writes DIRECTORY/JUDGE/full_size.in and full_size.out for each
// judge whose input starts with a count. The answers come from the oracle.
#include <algorithm>
#include <filesystem>
#include <format>
#include <string>

#include "../scripts/lib/puzzle/generator.hpp"
#include "../scripts/lib/puzzle/oracle.hpp"
#include "../scripts/lib/text.hpp"

constexpr int pair_count = 200, board_count = 1000;

struct CaseText {
	std::string input, output;
};

static Board replace_blank(Board board, char blank) {
	std::ranges::replace(board, 'x', blank);
	return board;
}

// Each goal gets a BFS of its own, so these answers do not rely on relabeling.
static CaseText make_hdu3567_case(const Oracle& oracle) {
	Generator solvable(oracle, "hdu3567", 0, max_distance);
	Generator unsolvable(oracle, "hdu3567", unsolvable_distance, unsolvable_distance);
	CaseText text = {std::format("{}\n", pair_count), ""};
	for (int number = 1; number <= pair_count; ++number) {
		// Two boards of either parity can reach each other.
		Generator& generator = number % 2 == 0 ? solvable : unsolvable;
		const Board start = generator.draw_board();
		const Board goal = generator.draw_board();
		const std::string path = Oracle(goal).get_answer(start, "dlru");
		text.input += std::format("{}\n{}\n", replace_blank(start, 'X'), replace_blank(goal, 'X'));
		text.output += std::format("Case {}: {}\n{}\n", number, path.size(), path);
	}
	return text;
}

static CaseText make_lightoj1139_case(const Oracle& oracle) {
	Generator generator(oracle, "lightoj1139", unsolvable_distance, max_distance);
	CaseText text = {std::format("{}\n", board_count), ""};
	for (int number = 1; number <= board_count; ++number) {
		const Board board = generator.draw_board();
		std::string grid = format_board(replace_blank(board, '0'));
		for (const int row_end : {5, 11}) grid[row_end] = '\n';
		text.input += '\n' + grid;
		const int distance = oracle.get_distance(board);
		const std::string answer = distance < 0 ? "impossible" : std::to_string(distance);
		text.output += std::format("Case {}: {}\n", number, answer);
	}
	return text;
}

static CaseText make_uva652_case(const Oracle& oracle) {
	Generator generator(oracle, "uva652", unsolvable_distance, max_distance);
	CaseText text = {std::format("{}\n", board_count), ""};
	for (int number = 1; number <= board_count; ++number) {
		const Board board = generator.draw_board();
		text.input += '\n' + format_board(board);
		if (number > 1) text.output += '\n';
		text.output += oracle.get_answer(board) + '\n';
	}
	return text;
}

static void write_case(const std::filesystem::path& directory, const CaseText& text) {
	std::filesystem::create_directories(directory);
	write_file(directory / "full_size.in", text.input);
	write_file(directory / "full_size.out", text.output);
}

int main(int argc, char** argv) {
	if (argc != 2) exit_with_error("usage: write_full_size_cases DIRECTORY");
	const std::filesystem::path directory = argv[1];
	const Oracle oracle;
	write_case(directory / "hdu3567", make_hdu3567_case(oracle));
	write_case(directory / "lightoj1139", make_lightoj1139_case(oracle));
	write_case(directory / "uva652", make_uva652_case(oracle));
}
