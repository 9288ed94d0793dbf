// Assertions that no compiler flag disables.
#pragma once
#include <cstdlib>
#include <ios>
#include <iostream>
#include <source_location>
#include <string_view>

template <class Actual, class Expected>
void assert_equal(const Actual& actual, const Expected& expected, std::string_view context = "",
                  std::source_location location = std::source_location::current()) {
	if (actual == expected) return;
	std::cerr << std::boolalpha << location.file_name() << ':' << location.line()
	          << ": assertion failed: expected " << expected << ", got " << actual << '\n'
	          << context << '\n';
	std::exit(1);
}
