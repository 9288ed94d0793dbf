// Starts a tool's one child process, and waits for it. A child starts as a copy of this process, so
// its peak memory is at least this process's heap: callers keep theirs small.
#pragma once
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>  // IWYU pragma: keep
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstring>
#include <tuple>
#include <vector>

#include "../text.hpp"
#include "cleanup.hpp"
#include "command.hpp"
#include "limits.hpp"
#include "pipe.hpp"
#include "result.hpp"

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

	// `usage` omits descendants that were killed, so the values sampled earlier can be larger.
	double cpu_seconds = 0;
	for (const timeval& time : {usage.ru_utime, usage.ru_stime})
		cpu_seconds += time.tv_sec + time.tv_usec / 1e6;
	result.cpu_seconds = std::max(result.cpu_seconds, cpu_seconds);
	result.peak_megabytes = std::max(result.peak_megabytes, usage.ru_maxrss / maxrss_per_megabyte);
}
