// A judge's verdicts, on a program's answers and on the way that it ended.
#pragma once
#include <map>

#include "judges.hpp"
#include "oracle.hpp"
#include "process.hpp"

enum class Verdict { AC, suboptimal, WA, TLE, MLE, OLE, RE };  // from WA on, every judge rejects

inline std::string get_name(Verdict verdict) {
	return std::array{
	    "AC", "suboptimal", "WA", "TLE", "MLE", "OLE", "RE"}[std::to_underlying(verdict)];
}

struct Judgement {
	Verdict verdict = Verdict::AC;
	std::string cause = {}, details = {};  // one line, and the fields of a report
};

// Accepts any optimal path.
inline Judgement check_answer(std::string_view answer, Board board, const Oracle& oracle) {
	const int distance = oracle.get_distance(board);
	if (distance <= 0 && answer == oracle.get_answer(board)) return {};  // solved or unsolvable
	if (answer.empty()) return {Verdict::WA, "the answer is missing"};
	if (distance < 0) return {Verdict::WA, "the board is unsolvable"};
	if (answer == "unsolvable") return {Verdict::WA, "the board is solvable"};
	const auto reject = [&](const std::string& cause) -> Judgement {
		if (distance == 0)
			return {Verdict::WA, "the board is solved, so the answer is an empty line"};
		return {Verdict::WA,
		        std::format("{} (length {}, optimal {})", cause, answer.size(), distance)};
	};
	const auto name_move = [&](std::size_t index) {
		return std::format("move {} ({})", index + 1, escape_text(answer.substr(index, 1)));
	};
	std::string detour;
	for (std::size_t index = 0; index < answer.size(); ++index) {
		if (!std::string_view("udlr").contains(answer[index]))
			return reject(name_move(index) + " is not u, d, l or r");
		const Board next = apply_move(board, answer[index]);
		if (next.empty()) return reject(name_move(index) + " is illegal");
		if (detour.empty() && oracle.get_distance(next) > oracle.get_distance(board))
			detour = "; " + name_move(index) + " is the first away from the goal";
		board = next;
	}
	if (board != oracle.goal) return reject("the path ends at " + board + detour);
	if (detour.empty()) return {};
	return {Verdict::suboptimal,
	        std::format("a legal but longer path (length {}, optimal {}), accepted by {}",
	                    answer.size(), distance, list_judges(&Judge::accepts_suboptimal))};
}

// Expects a line for each board. Returns the first of the worst verdicts.
inline Judgement check_output(std::string_view output, const std::vector<Board>& boards,
                              const Oracle& oracle) {
	if (output.starts_with("\uFEFF")) output.remove_prefix(3);
	Judgement worst;
	for (const auto& [index, board] : std::views::enumerate(boards)) {
		const std::string_view answer = trim_text(take_line(output));
		const Judgement judgement = check_answer(answer, board, oracle);
		if (judgement.verdict <= worst.verdict) continue;
		worst = {judgement.verdict, std::format("line {}: {}", index + 1, judgement.cause),
		         format_field("board", board) +
		             format_field("expected", '"' + oracle.get_answer(board) + '"') +
		             format_field("actual", '"' + escape_text(answer) + '"')};
	}
	output = trim_text(output);
	if (worst.verdict == Verdict::WA || output.empty()) return worst;
	return {Verdict::WA, "output after the last answer: " + escape_text(take_line(output))};
}

// Returns the last three lines of stderr, as fields of a report.
inline std::string format_stderr(const ProcessResult& result) {
	std::vector<std::string> fields;
	for (std::string_view rest = trim_text(result.stderr_tail); !rest.empty();)
		fields.push_back(format_field("stderr", escape_text(trim_text(take_line(rest)), 200)));
	if (fields.size() > 3) fields.erase(fields.begin(), fields.end() - 3);
	return fields | std::views::join | std::ranges::to<std::string>();
}

// Returns AC if the process exited with status 0, within `limits`.
inline Judgement check_process(const ProcessResult& result, const Limits& limits) {
	static const std::map<int, std::string> signal_names = {
	    {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
	    {SIGILL, "SIGILL"},   {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"},
	    {SIGSEGV, "SIGSEGV"}, {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}};
	// A shell reports a signal that killed its command as the exit status 128 + signal.
	const int signal_number =
	    result.signal_number ? result.signal_number : result.exit_status - 128;
	if (result.stdout_text.size() > limits.stdout_bytes)
		return {Verdict::OLE, std::format("stdout exceeds {} bytes", limits.stdout_bytes)};
	if (result.stderr_size > limits.stderr_bytes)
		return {Verdict::OLE, std::format("stderr exceeds {} bytes", limits.stderr_bytes)};
	if (result.peak_megabytes > limits.memory_megabytes)
		return {Verdict::MLE, std::format("memory exceeds {} MB", limits.memory_megabytes)};
	if (result.cpu_seconds > limits.cpu_seconds || signal_number == SIGXCPU)
		return {Verdict::TLE, std::format("CPU time exceeds {} s", limits.cpu_seconds)};
	if (result.has_timed_out)
		return {Verdict::TLE, std::format("no exit{} in {} s of wall-clock time",
		                                  limits.expected_line_count ? " and no new answer" : "",
		                                  limits.timeout_seconds)};
	if (signal_names.contains(signal_number)) return {Verdict::RE, signal_names.at(signal_number)};
	if (result.signal_number) return {Verdict::RE, strsignal(signal_number)};
	if (result.exit_status) return {Verdict::RE, std::format("exit status {}", result.exit_status)};
	return {};
}
