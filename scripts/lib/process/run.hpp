// Runs a command under limits, and collects its output.
#pragma once
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>

#include "../clock.hpp"
#include "../text.hpp"
#include "child.hpp"
#include "cleanup.hpp"
#include "command.hpp"
#include "limits.hpp"
#include "pipe.hpp"
#include "result.hpp"
#include "sampling.hpp"

constexpr std::size_t read_size = 1 << 16;

// As on a judge, stdin is a regular file. It is unlinked, so it needs no cleanup.
inline std::FILE* create_input_file(std::string_view input) {
	std::FILE* const file = std::tmpfile();
	if (!file || pwrite(fileno(file), input.data(), input.size(), 0) != std::ssize(input))
		exit_with_error("cannot write the input to a temporary file");
	return file;
}

inline std::string read_if_ready(const pollfd& request) {
	if (!(request.revents & POLLIN)) return "";
	char buffer[read_size];
	const ssize_t size = read(request.fd, buffer, sizeof buffer);
	return {buffer, buffer + std::max<ssize_t>(size, 0)};
}

// Keeps only the start and the end of a long stderr.
inline void append_stderr(ProcessResult& result, const std::string& text) {
	constexpr std::size_t kept_size = 20'000;  // at each end
	result.stderr_size += text.size();
	std::string& excerpt = result.stderr_excerpt;
	excerpt += text;
	if (excerpt.size() > 2 * kept_size) excerpt.erase(kept_size, excerpt.size() - 2 * kept_size);
}

// Records the current usage of the process tree. Returns whether a thread is runnable.
inline bool sample_usage(ProcessResult& result) {
	TreeSample sample;
	sample_process_tree(running_pid, sample);
	result.cpu_seconds = std::max(result.cpu_seconds, sample.cpu_seconds);
	result.peak_megabytes = std::max(result.peak_megabytes, sample.resident_megabytes);
	return sample.is_runnable;
}

inline bool is_within_limits(const ProcessResult& result, const Limits& limits) {
	return !result.has_timed_out && result.cpu_seconds <= limits.cpu_seconds &&
	       result.peak_megabytes <= limits.get_max_resident_megabytes() &&
	       result.stdout_text.size() <= limits.stdout_bytes &&
	       result.stderr_size <= limits.stderr_bytes;
}

// Measures the time between polls. An interval is capped at 50 ms, so that the time
// in which the tool is suspended does not count.
struct PollTimer {
	double previous_seconds = get_clock_seconds();

	double take_interval_seconds() {
		const double now_seconds = get_clock_seconds();
		const double interval_seconds = now_seconds - previous_seconds;
		previous_seconds = now_seconds;
		return std::min(interval_seconds, 0.05);
	}
};

// Called at each poll, with the number of lines on stdout so far.
using PollCallback = std::function<void(std::size_t)>;

// Runs `command` until it exits or exceeds a limit, then kills its process group.
inline ProcessResult run_process(const Command& command, std::string_view input,
                                 const Limits& limits, const PollCallback& on_poll = {}) {
	std::FILE* const input_file = create_input_file(input);
	const Pipe stdout_pipe, stderr_pipe;
	std::signal(SIGCHLD, [](int) {});  // interrupts poll
	start_process(command, {fileno(input_file), stdout_pipe.write_end, stderr_pipe.write_end},
	              limits);
	std::fclose(input_file);

	ProcessResult result = {.is_shell = command.is_shell};
	result.stdout_text.reserve(limits.stdout_bytes + read_size);  // regrowth would inflate the heap
	std::size_t line_count = 0;
	double idle_seconds = 0;
	PollTimer timer;
	while (is_within_limits(result, limits)) {
		const bool has_exited = has_process_exited();
		pollfd requests[] = {{stdout_pipe.read_end, POLLIN, 0}, {stderr_pipe.read_end, POLLIN, 0}};
		const int ready_count = poll(requests, 2, has_exited ? 0 : 5);
		if (has_exited && ready_count == 0) break;
		const std::string output = read_if_ready(requests[0]);
		result.stdout_text += output;
		append_stderr(result, read_if_ready(requests[1]));

		const double interval_seconds = timer.take_interval_seconds();
		const bool is_runnable = limits.has_cpu_limit() && sample_usage(result);
		if (!is_runnable) idle_seconds += interval_seconds;
		if (output.contains('\n') && line_count < limits.expected_line_count) idle_seconds = 0;
		result.has_timed_out = idle_seconds > limits.timeout_seconds;
		line_count += std::ranges::count(output, '\n');
		if (on_poll) on_poll(line_count);
	}
	signal_process_group(SIGKILL);
	wait_for_process(result);
	return result;
}
