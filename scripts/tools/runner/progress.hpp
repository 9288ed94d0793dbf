// Shows the progress of a slow stage of `make test`.
#pragma once
#include <cstddef>
#include <cstdio>
#include <print>
#include <string>

#include "../../lib/clock.hpp"

// Prints a line after 2 s, and again each time that the elapsed time doubles, so that even a stage
// of hours prints few lines.
struct Progress {
	std::string stage_name;
	std::size_t total_line_count = 0;
	std::size_t finished_line_count = 0;  // of the runs that have ended
	double start_seconds = get_clock_seconds();
	double next_report_seconds = 2;

	void report_if_due(std::size_t current_line_count) {
		const double elapsed_seconds = get_clock_seconds() - start_seconds;
		if (elapsed_seconds < next_report_seconds) return;
		next_report_seconds = 2 * elapsed_seconds;
		std::println(stderr, "{}: {} of {} lines of output after {:.0f} s", stage_name,
		             finished_line_count + current_line_count, total_line_count, elapsed_seconds);
	}
};
