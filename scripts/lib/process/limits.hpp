// The limits on a child process, and those of them that the kernel enforces.
#pragma once
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

constexpr double bytes_per_megabyte = 1 << 20;

struct Limits {
	double cpu_seconds = INFINITY, memory_megabytes = INFINITY;
	// Wall-clock time. With a CPU limit, only the time in which no thread is runnable counts.
	double timeout_seconds = INFINITY;
	std::size_t expected_line_count = 0;  // each of these first lines restarts the timeout
	std::size_t stdout_bytes = 10'000'000, stderr_bytes = 10'000'000;
	bool is_jvm = false;  // the memory limit is the heap size, which the JVM enforces

	bool has_cpu_limit() const { return std::isfinite(cpu_seconds); }
	double get_max_resident_megabytes() const { return is_jvm ? INFINITY : memory_megabytes; }
	void scale_time(double factor) {
		cpu_seconds *= factor;
		timeout_seconds *= factor;
	}
};

inline double get_stack_megabytes(const Limits& limits) {
	rlimit stack = {};
	getrlimit(RLIMIT_STACK, &stack);
	const double megabytes = std::isfinite(limits.memory_megabytes) ? limits.memory_megabytes : 256;
	return std::min(megabytes, stack.rlim_max / bytes_per_megabyte);
}

inline void set_resource_limits(const Limits& limits) {
	// Only ends a child whose tool was killed. It needs a wide margin: the kernel counts it in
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
