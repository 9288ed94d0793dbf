// Judges a program's answers by replaying them.
#pragma once
#include <cstddef>
#include <format>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "../judge_table.hpp"
#include "../text.hpp"
#include "../verdict.hpp"
#include "oracle.hpp"

inline std::string describe_move(std::string_view path, std::size_t index) {
	return std::format("move {} ({})", index + 1, escape_text(path.substr(index, 1)));
}

// Judges a path from a solvable board.
inline Judgement check_path(std::string_view path, Board board, const Oracle& oracle) {
	const std::string lengths =
	    std::format(" (length {}, optimal {})", path.size(), oracle.get_distance(board));
	std::string first_suboptimal_move;
	for (std::size_t index = 0; index < path.size(); ++index) {
		if (!std::string_view("udlr").contains(path[index]))
			return {Verdict::WA, describe_move(path, index) + " is not u, d, l or r" + lengths};
		const Board next = apply_move(board, path[index]);
		if (next.empty())
			return {Verdict::WA, describe_move(path, index) + " is illegal" + lengths};
		if (first_suboptimal_move.empty() && oracle.get_distance(next) > oracle.get_distance(board))
			first_suboptimal_move = describe_move(path, index);
		board = next;
	}
	if (board != oracle.goal) {
		std::string cause = "the path ends at " + board;
		if (!first_suboptimal_move.empty())
			cause += "; " + first_suboptimal_move + " is the first suboptimal move";
		return {Verdict::WA, cause + lengths};
	}
	if (first_suboptimal_move.empty()) return {};
	return {Verdict::suboptimal, "a legal but longer path" + lengths + ", accepted by " +
	                                 list_judges(&Judge::accepts_suboptimal)};
}

// Accepts any optimal path.
inline Judgement check_answer(std::string_view answer, const Board& board, const Oracle& oracle) {
	const int distance = oracle.get_distance(board);
	if (distance <= 0 && answer == oracle.get_answer(board)) return {};  // solved or unsolvable
	if (answer.empty()) return {Verdict::WA, "the answer is missing"};
	if (distance < 0) return {Verdict::WA, "the board is unsolvable"};
	if (distance > 0 && answer == "unsolvable") return {Verdict::WA, "the board is solvable"};
	Judgement judgement = check_path(answer, board, oracle);
	if (distance == 0 && judgement.verdict == Verdict::WA)
		judgement.cause = "the board is solved, so the answer is an empty line";
	return judgement;
}

// Removes the first line from `output`, and returns it without surrounding spaces.
inline std::string_view take_answer(std::string_view& output) {
	return trim_text(take_line(output));
}

// Expects a line for each board. Returns the first of the worst verdicts.
inline Judgement check_output(std::string_view output, const std::vector<Board>& boards,
                              const Oracle& oracle) {
	output = remove_byte_order_mark(output);
	Judgement worst;
	for (const auto& [index, board] : std::views::enumerate(boards)) {
		const std::string_view answer = take_answer(output);
		const Judgement judgement = check_answer(answer, board, oracle);
		if (judgement.verdict <= worst.verdict) continue;
		worst = {judgement.verdict, std::format("line {}: {}", index + 1, judgement.cause),
		         Mismatch{board, oracle.get_answer(board), std::string(answer)}};
	}
	output = trim_text(output);
	if (worst.verdict == Verdict::WA || output.empty()) return worst;
	return {Verdict::WA, "output after the last answer: " + escape_text(take_line(output))};
}
