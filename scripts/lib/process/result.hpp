// How a child process ended, what it printed, and what it used.
#pragma once
#include <cstddef>
#include <string>

struct ProcessResult {
	int exit_status = 0, signal_number = 0;
	bool is_shell = false, has_timed_out = false;
	std::string stdout_text = {}, stderr_excerpt = {};
	std::size_t stderr_size = 0;
	double cpu_seconds = 0, peak_megabytes = 0;
};
