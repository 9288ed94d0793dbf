// Kills a tool's child and removes its temporary directory, even if a signal ends the tool.
#pragma once
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <format>
#include <string>
#include <string_view>

#include "../text.hpp"

inline volatile std::sig_atomic_t running_pid = 0;
inline std::string temporary_directory;

inline void require_success(bool is_successful, std::string_view call) {
	if (!is_successful) exit_with_error(std::format("{} failed: {}", call, std::strerror(errno)));
}

inline void signal_process_group(int signal_number) {
	if (running_pid == 0) return;
	kill(running_pid, signal_number);  // it may not have called setsid yet
	kill(-running_pid, signal_number);
}

// Runs rm, because a signal handler cannot call std::filesystem.
inline void remove_temporary_directory() {
	if (temporary_directory.empty()) return;
	const pid_t pid = fork();
	if (pid == 0) {
		execlp("rm", "rm", "-rf", "--", temporary_directory.c_str(), nullptr);
		_exit(1);
	}
	if (pid > 0) waitpid(pid, nullptr, 0);
}

// Takes the default action for a signal, from inside its handler.
inline void raise_unhandled(int signal_number) {
	std::signal(signal_number, SIG_DFL);
	sigset_t signals;
	sigemptyset(&signals);
	sigaddset(&signals, signal_number);
	sigprocmask(SIG_UNBLOCK, &signals, nullptr);
	std::raise(signal_number);
}

inline void handle_interrupt(int signal_number) {
	signal_process_group(SIGKILL);
	remove_temporary_directory();
	raise_unhandled(signal_number);
}

// The child has a session of its own, so Ctrl-Z does not reach it.
inline void handle_suspend(int signal_number) {
	signal_process_group(SIGSTOP);
	raise_unhandled(signal_number);  // returns after `fg`
	std::signal(signal_number, handle_suspend);
	signal_process_group(SIGCONT);
}

// A signal that the caller ignores, as nohup does, stays ignored.
inline void install_handler(int signal_number, void (*handler)(int)) {
	if (std::signal(signal_number, handler) == SIG_IGN) std::signal(signal_number, SIG_IGN);
}

inline void install_signal_handlers() {
	for (const int signal_number : {SIGABRT, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM})
		install_handler(signal_number, handle_interrupt);
	install_handler(SIGTSTP, handle_suspend);
}

// Creates the tool's one temporary directory, and returns its path.
inline std::string create_temporary_directory() {
	const char* const parent = std::getenv("TMPDIR");
	const bool has_parent = parent != nullptr && *parent != '\0';
	temporary_directory = std::filesystem::absolute(has_parent ? parent : "/tmp") / "eight.XXXXXX";
	install_signal_handlers();
	std::atexit(remove_temporary_directory);
	require_success(mkdtemp(temporary_directory.data()) != nullptr,
	                "creating " + temporary_directory);
	return temporary_directory;
}
