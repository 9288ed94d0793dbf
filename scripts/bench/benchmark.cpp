// benchmark INPUT PROGRAM...: runs the programs round-robin as `PROGRAM <INPUT >/dev/null`, and
// prints a line for each: its name, median milliseconds and peak megabytes.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <format>
#include <print>
#include <string>
#include <vector>

#include "../lib/clock.hpp"
#include "../lib/process/child.hpp"
#include "../lib/process/cleanup.hpp"
#include "../lib/process/command.hpp"
#include "../lib/process/limits.hpp"
#include "../lib/process/result.hpp"
#include "../lib/text.hpp"

constexpr int max_run_count = 501;
constexpr double budget_ms = 2000;  // per program, so a slow one gets fewer runs

struct ProgramTimings {
	std::string program;
	std::vector<double> times_ms = {};
	double total_ms = 0, peak_megabytes = 0;

	void measure_run(int input, int output) {
		const Command command = parse_command(program);
		lseek(input, 0, SEEK_SET);
		ProcessResult result;
		const double start_seconds = get_clock_seconds();
		start_process(command, {input, output, STDERR_FILENO}, Limits());
		wait_for_process(result);
		const double time_ms = 1000 * (get_clock_seconds() - start_seconds);
		if (result.exit_status != 0 || result.signal_number != 0)
			exit_with_error(std::format("{} failed with exit status {}, signal {}", program,
			                            result.exit_status, result.signal_number));
		times_ms.push_back(time_ms);
		total_ms += time_ms;
		peak_megabytes = std::max(peak_megabytes, result.peak_megabytes);
	}
};

int main(int argc, char** argv) {
	if (argc < 3) exit_with_error("usage: benchmark INPUT PROGRAM...");
	const int input = open(argv[1], O_RDONLY), output = open("/dev/null", O_WRONLY);
	require_success(input >= 0 && output >= 0, "open");
	std::vector<ProgramTimings> all_timings;
	for (int index = 2; index < argc; ++index) all_timings.push_back({argv[index]});
	for (int run = 0; run < max_run_count; ++run)
		for (ProgramTimings& timings : all_timings)
			if (timings.total_ms <= budget_ms) timings.measure_run(input, output);
	for (ProgramTimings& timings : all_timings) {
		std::ranges::sort(timings.times_ms);
		const double median_ms = timings.times_ms[timings.times_ms.size() / 2];
		std::println("{} {} {}", timings.program, median_ms, timings.peak_megabytes);
	}
}
