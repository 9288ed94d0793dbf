// Judges the way that a process ended.
#pragma once
#include <signal.h>
#include <string.h>

#include <format>
#include <map>
#include <string>

#include "../verdict.hpp"
#include "limits.hpp"
#include "result.hpp"

inline std::string describe_timeout(const Limits& limits) {
	if (limits.has_cpu_limit())
		return std::format("no exit after {} s of sleeping or blocking", limits.timeout_seconds);
	return std::format("no exit{} in {} s of wall-clock time",
	                   limits.expected_line_count > 0 ? " and no new answer" : "",
	                   limits.timeout_seconds);
}

// With these statuses, a shell reports a command that is not executable or not found.
inline bool has_failed_to_start(const ProcessResult& result) {
	return result.is_shell && (result.exit_status == 126 || result.exit_status == 127);
}

// Returns AC if the process exited with status 0, within `limits`.
inline Judgement check_process(const ProcessResult& result, const Limits& limits) {
	static const std::map<int, std::string> signal_names = {
	    {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
	    {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"}, {SIGSEGV, "SIGSEGV"}, {SIGTERM, "SIGTERM"},
	    {SIGTRAP, "SIGTRAP"}, {SIGXCPU, "SIGXCPU"}};
	// A shell reports a signal that killed its command as the exit status 128 + signal.
	int signal_number = result.signal_number;
	if (result.is_shell && result.exit_status > 128) signal_number = result.exit_status - 128;

	if (result.stdout_text.size() > limits.stdout_bytes)
		return {Verdict::OLE, std::format("stdout exceeds {} bytes", limits.stdout_bytes)};
	if (result.stderr_size > limits.stderr_bytes)
		return {Verdict::OLE, std::format("stderr exceeds {} bytes", limits.stderr_bytes)};
	if (result.peak_megabytes > limits.get_max_resident_megabytes())
		return {Verdict::MLE, std::format("memory exceeds {} MB", limits.memory_megabytes)};
	if (limits.is_jvm && result.stderr_excerpt.contains("java.lang.OutOfMemoryError"))
		return {Verdict::MLE, "OutOfMemoryError: the heap is full"};
	if (result.cpu_seconds > limits.cpu_seconds)
		return {Verdict::TLE, std::format("CPU time exceeds {} s", limits.cpu_seconds)};
	if (result.has_timed_out) return {Verdict::TLE, describe_timeout(limits)};
	if (signal_names.contains(signal_number)) return {Verdict::RE, signal_names.at(signal_number)};
	if (result.signal_number) return {Verdict::RE, strsignal(signal_number)};
	if (result.exit_status) return {Verdict::RE, std::format("exit status {}", result.exit_status)};
	return {};
}
