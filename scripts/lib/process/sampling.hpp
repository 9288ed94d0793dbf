// Samples a running process and its descendants. On a system without /proc, a sample is all zeros.
#pragma once
#include <sys/types.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <system_error>
#include <vector>

#include "../text.hpp"
#include "limits.hpp"

struct TreeSample {
	double cpu_seconds = 0;
	double resident_megabytes = 0;  // of the largest process
	bool is_runnable = false;       // a thread is running, or waiting for a core
};

// Indices into the result of read_stat_fields; see proc_pid_stat(5).
constexpr std::size_t state_index = 0, resident_pages_index = 21;
constexpr std::size_t cpu_ticks_indices[] = {11, 12, 13, 14};  // its own and its reaped children's

// Returns the fields after the command's name, or none if the process has ended.
inline std::vector<std::string> read_stat_fields(const std::filesystem::path& directory) {
	std::string text;
	std::getline(std::ifstream(directory / "stat"), text, '\0');
	return split_words(text.substr(text.rfind(')') + 1));
}

inline void sample_process_tree(pid_t pid, TreeSample& sample) {
	const std::filesystem::path directory = "/proc/" + std::to_string(pid);
	const std::vector<std::string> fields = read_stat_fields(directory);
	if (fields.size() <= resident_pages_index) return;
	for (const std::size_t index : cpu_ticks_indices)
		sample.cpu_seconds += std::stod(fields[index]) / sysconf(_SC_CLK_TCK);
	const double bytes = std::stod(fields[resident_pages_index]) * sysconf(_SC_PAGESIZE);
	sample.resident_megabytes = std::max(sample.resident_megabytes, bytes / bytes_per_megabyte);

	std::error_code error;  // the process can end at any time
	for (std::filesystem::directory_iterator thread(directory / "task", error);
	     thread != std::default_sentinel; thread.increment(error)) {
		const std::vector<std::string> thread_fields = read_stat_fields(thread->path());
		if (!thread_fields.empty() && thread_fields[state_index] == "R") sample.is_runnable = true;
		std::ifstream children(thread->path() / "children");
		for (pid_t child = 0; children >> child;) sample_process_tree(child, sample);
	}
}
