// benchmark INPUT PROGRAM...: runs the programs round-robin as `PROGRAM <INPUT >/dev/null`, and
// prints the median milliseconds and the peak megabytes of each.
#include "../lib/process.hpp"

constexpr int max_run_count = 501;
constexpr double budget_ms = 2000;  // per program, so a slow one gets fewer runs

struct Record {
	std::string program;
	std::vector<double> times_ms = {};
	double total_ms = 0;
	ProcessResult result = {};
};

int main(int argc, char** argv) {
	if (argc < 3) exit_with_error("usage: benchmark INPUT PROGRAM...");
	const int input = open(argv[1], O_RDONLY), output = open("/dev/null", O_WRONLY);
	require_success(input >= 0 && output >= 0, "open");
	std::vector<Record> records;
	for (int index = 2; index < argc; ++index) records.push_back({argv[index]});
	for (int run = 0; run < max_run_count; ++run)
		for (auto& [program, times_ms, total_ms, result] : records) {
			if (total_ms > budget_ms) continue;
			lseek(input, 0, SEEK_SET);
			const double start_seconds = get_clock_seconds();
			start_process(program, {input, output, STDERR_FILENO}, INFINITY);
			wait_for_process(result);
			total_ms += times_ms.emplace_back(1000 * (get_clock_seconds() - start_seconds));
			if (result.exit_status || result.signal_number) exit_with_error(program + " failed");
		}
	for (Record& record : records) {
		std::ranges::sort(record.times_ms);
		std::print("{} {} ", record.times_ms[record.times_ms.size() / 2],
		           record.result.peak_megabytes);
	}
	std::println();
}
