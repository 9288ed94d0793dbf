// Lists a directory of cases.
#pragma once
#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "text.hpp"

// Returns the sorted paths of the NAME.in files. Like the shell's *.in, it omits hidden ones.
inline std::vector<std::filesystem::path> list_case_inputs(const std::string& directory) {
	std::error_code error;
	const std::filesystem::directory_iterator entries(directory, error);
	if (error) exit_with_error("cannot open the directory " + directory + ": " + error.message());
	std::vector<std::filesystem::path> paths;
	for (const std::filesystem::directory_entry& entry : entries) {
		const std::string name = entry.path().filename();
		if (name.ends_with(".in") && !name.starts_with('.')) paths.push_back(entry.path());
	}
	if (paths.empty()) exit_with_error(directory + " has no NAME.in file");
	std::ranges::sort(paths);
	return paths;
}
