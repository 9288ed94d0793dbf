// A monotonic clock.
#pragma once
#include <chrono>

inline double get_clock_seconds() {
	const std::chrono::duration<double> time = std::chrono::steady_clock::now().time_since_epoch();
	return time.count();
}
