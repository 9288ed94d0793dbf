// Starts a tool's one child process, and waits for it. A child starts as a copy of this process, so
// its peak memory is at least this process's heap: callers keep theirs small.
#pragma once
#include <fcntl.h>
#include <sys/resource.h>

#include <array>
#include <chrono>
#include <cmath>

#include "cleanup.hpp"

struct Command {
	std::vector<std::string> arguments;
	bool is_shell = false;
};

struct Limits {
	double cpu_seconds = INFINITY, memory_megabytes = INFINITY;
	// Wall-clock time. With a CPU limit, only the time in which no thread is runnable counts.
	double timeout_seconds = INFINITY;
	std::size_t expected_line_count = 0;  // each of these first lines restarts the timeout
	std::size_t stdout_bytes = 10'000'000, stderr_bytes = 10'000'000;
	bool is_jvm = false;  // the memory limit is the heap size, which the JVM enforces

	bool has_cpu_limit() const { return std::isfinite(cpu_seconds); }
	double get_resident_megabytes() const { return is_jvm ? INFINITY : memory_megabytes; }
	void scale_time(double factor) {
		cpu_seconds *= factor;
		timeout_seconds *= factor;
	}
};

struct ProcessResult {
	int exit_status = 0, signal_number = 0;
	bool is_shell = false, has_timed_out = false;
	std::string stdout_text = {}, stderr_excerpt = {};
	std::size_t stderr_size = 0;
	double cpu_seconds = 0, peak_megabytes = 0;
};

constexpr double bytes_per_megabyte = 1 << 20;

struct Pipe {
	int read_end = -1, write_end = -1;

	Pipe() {
		int ends[2] = {};
		require_success(pipe(ends) == 0, "pipe");
		read_end = ends[0];
		write_end = ends[1];
	}
	~Pipe() {
		close(read_end);
		if (write_end >= 0) close(write_end);
	}
	void close_write_end() {
		close(write_end);
		write_end = -1;
	}
};

inline double get_clock_seconds() {
	const std::chrono::duration<double> time = std::chrono::steady_clock::now().time_since_epoch();
	return time.count();
}

inline bool is_file(const std::string& path) {
	std::error_code error;  // a command can be too long for a path
	return std::filesystem::is_regular_file(path, error);
}

inline Command make_shell_command(const std::string& text) {
	return {.arguments = {"sh", "-c", text}, .is_shell = true};
}

// `text` is the path of a file, or else a shell command.
inline Command parse_command(const std::string& text) {
	if (!is_file(text)) return make_shell_command(text);
	return {.arguments = {text.contains('/') ? text : "./" + text}};
}

inline double get_stack_megabytes(const Limits& limits) {
	rlimit stack = {};
	getrlimit(RLIMIT_STACK, &stack);
	const double megabytes = std::isfinite(limits.memory_megabytes) ? limits.memory_megabytes : 256;
	return std::min(megabytes, stack.rlim_max / bytes_per_megabyte);
}

inline void set_resource_limits(const Limits& limits) {
	// Only ends a child that outlives the tool. It needs a wide margin: the kernel counts it in
	// timer ticks, which can run ahead of the measured time on a busy machine.
	const rlim_t seconds = static_cast<rlim_t>(std::min(2 * limits.cpu_seconds + 2, 1e9));
	const rlimit cpu = {seconds, seconds + 1};
	setrlimit(RLIMIT_CPU, &cpu);
	const rlimit core = {0, 0};
	setrlimit(RLIMIT_CORE, &core);
	rlimit stack = {};
	getrlimit(RLIMIT_STACK, &stack);
	stack.rlim_cur = static_cast<rlim_t>(get_stack_megabytes(limits) * bytes_per_megabyte);
	setrlimit(RLIMIT_STACK, &stack);
}

// Runs in the child. If exec fails, it writes errno to `error_pipe`.
[[noreturn]] inline void execute_command(Command command, std::array<int, 3> streams,
                                         const Limits& limits, const Pipe& error_pipe) {
	constexpr int descriptor_count = 64;  // enough for the tool's own, make's and a shell's
	setsid();
	for (const int stream : {0, 1, 2}) dup2(streams[stream], stream);
	for (int descriptor = 3; descriptor < descriptor_count; ++descriptor)
		fcntl(descriptor, F_SETFD, FD_CLOEXEC);
	fcntl(error_pipe.write_end, F_SETFD, FD_CLOEXEC);
	set_resource_limits(limits);

	std::vector<char*> argv(command.arguments.size() + 1, nullptr);
	for (std::size_t index = 0; index < command.arguments.size(); ++index)
		argv[index] = command.arguments[index].data();
	execvp(argv[0], argv.data());
	const int error = errno;
	std::ignore = write(error_pipe.write_end, &error, sizeof error);
	_exit(1);
}

// Starts `command` with `streams` as its stdin, stdout and stderr.
inline void start_process(const Command& command, std::array<int, 3> streams,
                          const Limits& limits) {
	install_signal_handlers();
	Pipe error_pipe;
	sigset_t all_signals, old_mask;
	sigfillset(&all_signals);
	sigprocmask(SIG_BLOCK, &all_signals, &old_mask);  // until running_pid is set
	const pid_t pid = fork();
	require_success(pid >= 0, "fork");
	running_pid = pid;
	sigprocmask(SIG_SETMASK, &old_mask, nullptr);
	if (pid == 0) execute_command(command, streams, limits, error_pipe);

	error_pipe.close_write_end();
	int error = 0;
	if (read(error_pipe.read_end, &error, sizeof error) > 0)
		exit_with_error("cannot start " + command.arguments[0] + ": " + std::strerror(error));
}

inline bool has_process_exited() {
	siginfo_t info = {};
	waitid(P_PID, running_pid, &info, WEXITED | WNOHANG | WNOWAIT);
	return info.si_pid != 0;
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

	// `usage` omits descendants that were killed, so a sample in `result` can be larger.
	double cpu_seconds = 0;
	for (const timeval& time : {usage.ru_utime, usage.ru_stime})
		cpu_seconds += time.tv_sec + time.tv_usec / 1e6;
	result.cpu_seconds = std::max(result.cpu_seconds, cpu_seconds);
	result.peak_megabytes = std::max(result.peak_megabytes, usage.ru_maxrss / maxrss_per_megabyte);
}
