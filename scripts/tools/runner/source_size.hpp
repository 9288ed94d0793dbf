// Compares the size of a submission with its judge's limit.
#pragma once
#include <algorithm>
#include <iterator>
#include <print>
#include <string>

#include "../../lib/judge_table.hpp"
#include "../../lib/text.hpp"

// A submit box adds a CR to each line that has none. A judge with no row has the default limit.
inline void print_source_size(const std::string& path, const std::string& judge_name) {
	const std::string text = read_file(path);
	const long size =
	    std::ssize(text) - std::ranges::count(text, '\r') + std::ranges::count(text, '\n');
	const long max_size = find_judge(judge_name).value_or(Judge()).source_bytes;
	std::println("{}: {} bytes with CRs", path, size);
	if (size > max_size)
		std::println("Note: that exceeds {} bytes, the unconfirmed size limit for {}", max_size,
		             judge_name);
}
