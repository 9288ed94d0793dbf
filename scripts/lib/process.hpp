// Runs a command under limits, and measures it. A child starts as a copy of this process, so its
// peak memory is at least this process's heap: callers keep theirs small.
#pragma once
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cmath>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "text.hpp"

struct Limits {
	double cpu_seconds = INFINITY, memory_megabytes = INFINITY;
	double timeout_seconds = INFINITY;    // wall-clock time
	std::size_t expected_line_count = 0;  // each of these first lines restarts the timeout
	std::size_t stdout_bytes = 10'000'000, stderr_bytes = 10'000'000;
};

struct ProcessResult {
	int exit_status = 0, signal_number = 0;
	std::string stdout_text, stderr_tail;
	std::size_t stderr_size = 0;
	double cpu_seconds = 0, peak_megabytes = 0;
	bool has_timed_out = false;
};

inline double get_clock_seconds() {
	return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
	    .count();
}

inline void require_success(bool is_successful, std::string_view call) {
	if (!is_successful) exit_with_error(std::format("{} failed: {}", call, std::strerror(errno)));
}

inline volatile std::sig_atomic_t running_pid = 0;

inline void kill_process_group() {
	if (running_pid == 0) return;
	kill(running_pid, SIGKILL);  // it may not have called setsid yet
	kill(-running_pid, SIGKILL);
}

inline void handle_interrupt(int signal_number) {
	kill_process_group();
	std::signal(signal_number, SIG_DFL);
	std::raise(signal_number);
}

// Starts `command`, a file or else a shell command, with `streams` as stdin, stdout and stderr.
inline void start_process(const std::string& command, std::array<int, 3> streams,
                          double cpu_seconds) {
	std::error_code error;
	const bool is_file = std::filesystem::is_regular_file(command, error);
	const std::string path = command.contains('/') ? command : "./" + command;
	std::signal(SIGCHLD, [](int) {});  // interrupts poll
	for (const int interrupt : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
		if (std::signal(interrupt, handle_interrupt) == SIG_IGN) std::signal(interrupt, SIG_IGN);
	sigset_t all_signals, old_mask;
	sigfillset(&all_signals);
	sigprocmask(SIG_BLOCK, &all_signals, &old_mask);  // until running_pid is set
	const pid_t pid = fork();
	require_success(pid >= 0, "fork");
	running_pid = pid;
	sigprocmask(SIG_SETMASK, &old_mask, nullptr);
	if (pid != 0) return;

	setsid();
	for (const int stream : {0, 1, 2}) dup2(streams[stream], stream);
	const rlim_t seconds = static_cast<rlim_t>(std::ceil(std::min(cpu_seconds, 1e9)));
	const rlimit cpu_limit = {seconds, seconds + 1}, core_limit = {0, 0};
	setrlimit(RLIMIT_CPU, &cpu_limit);
	setrlimit(RLIMIT_CORE, &core_limit);
	if (is_file) execlp(path.c_str(), path.c_str(), nullptr);
	else execlp("sh", "sh", "-c", command.c_str(), nullptr);
	std::perror(command.c_str());
	_exit(127);
}

// Waits for the started process, and records its status and resource usage.
inline void wait_for_process(ProcessResult& result) {
#ifdef __APPLE__
	const double maxrss_per_megabyte = 1 << 20;
#else
	const double maxrss_per_megabyte = 1 << 10;
#endif
	int status = 0;
	rusage usage = {};
	require_success(wait4(running_pid, &status, 0, &usage) > 0, "wait4");
	running_pid = 0;
	if (WIFSIGNALED(status)) result.signal_number = WTERMSIG(status);
	else result.exit_status = WEXITSTATUS(status);
	for (const timeval& time : {usage.ru_utime, usage.ru_stime})
		result.cpu_seconds += time.tv_sec + time.tv_usec / 1e6;
	result.peak_megabytes = std::max(result.peak_megabytes, usage.ru_maxrss / maxrss_per_megabyte);
}

// Returns the largest resident size in the process tree of `pid`, or 0 on a system without /proc.
inline double get_resident_megabytes(pid_t pid) {
	double virtual_pages = 0, resident_pages = 0;
	std::ifstream(std::format("/proc/{}/statm", pid)) >> virtual_pages >> resident_pages;
	double largest = resident_pages * sysconf(_SC_PAGESIZE) / (1 << 20);
	std::ifstream children(std::format("/proc/{0}/task/{0}/children", pid));
	while (children >> pid) largest = std::max(largest, get_resident_megabytes(pid));
	return largest;
}

struct Pipe {
	int ends[2] = {};
	Pipe() {
		require_success(pipe(ends) == 0, "pipe");
		for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
		fcntl(ends[0], F_SETFL, O_NONBLOCK);
	}
	~Pipe() {
		for (const int end : ends) close(end);
	}
	std::string read_available() const {
		char buffer[1 << 16];
		return {buffer, buffer + std::max<ssize_t>(read(ends[0], buffer, sizeof buffer), 0)};
	}
};

// Runs `command` until it exits or exceeds a limit, then kills its process group. As on a judge,
// stdin is a regular file; it has no name, so none is left behind.
inline ProcessResult run_process(const std::string& command, std::string_view input,
                                 const Limits& limits) {
	std::FILE* const file = std::tmpfile();
	if (!file || pwrite(fileno(file), input.data(), input.size(), 0) != std::ssize(input))
		exit_with_error("cannot write the input to a temporary file");
	const Pipe out, err;
	start_process(command, {fileno(file), out.ends[1], err.ends[1]}, limits.cpu_seconds);
	std::fclose(file);

	ProcessResult result;
	result.stdout_text.reserve(limits.stdout_bytes + (1 << 16));  // regrowth would inflate the heap
	std::size_t line_count = 0;
	double deadline = get_clock_seconds() + limits.timeout_seconds;
	while (!result.has_timed_out && result.peak_megabytes <= limits.memory_megabytes &&
	       result.stdout_text.size() <= limits.stdout_bytes &&
	       result.stderr_size <= limits.stderr_bytes) {
		siginfo_t info = {};
		waitid(P_PID, running_pid, &info, WEXITED | WNOHANG | WNOWAIT);
		const bool has_exited = info.si_pid != 0;
		pollfd requests[] = {{out.ends[0], POLLIN, 0}, {err.ends[0], POLLIN, 0}};
		if (poll(requests, 2, has_exited ? 0 : 5) == 0 && has_exited) break;

		const std::string output = out.read_available(), errors = err.read_available();
		result.stdout_text += output;
		result.stderr_size += errors.size();
		result.stderr_tail += errors;
		result.stderr_tail.erase(0, std::max(std::ssize(result.stderr_tail) - 20'000, 0Z));
		if (output.contains('\n') && line_count < limits.expected_line_count)
			deadline = get_clock_seconds() + limits.timeout_seconds;
		line_count += std::ranges::count(output, '\n');
		result.has_timed_out = get_clock_seconds() > deadline;
		if (std::isfinite(limits.memory_megabytes))
			result.peak_megabytes = get_resident_megabytes(running_pid);
	}
	kill_process_group();
	wait_for_process(result);
	return result;
}
