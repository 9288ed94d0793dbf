// Compiles a C or C++ source as the judge's compiler would.
#pragma once
#include <algorithm>
#include <filesystem>
#include <format>
#include <ranges>
#include <string>
#include <vector>

#include "../../lib/judge_table.hpp"
#include "../../lib/text.hpp"
#include "compilation.hpp"
#include "options.hpp"

struct Standard {
	std::string name;   // such as "C++17"
	std::string flags;  // shell words
};

// Creates a <bits/stdc++.h> that is one error. Returns the directory to search for it.
inline std::string create_rejected_bits_header(const Source& source, const Judge& judge) {
	const std::string directory = source.output_directory + "/include";
	std::filesystem::create_directories(directory + "/bits");
	write_file(directory + "/bits/stdc++.h",
	           std::format("#error {} has no <bits/stdc++.h>; include the standard headers\n"
	                       "#include_next <bits/stdc++.h>\n",
	                       judge.name));
	return directory;
}

inline std::string get_judge_flags(const Source& source, const Judge& judge) {
	std::string flags = "-DONLINE_JUDGE";
	if (judge.has_int64) flags += " -D__int64='long long'";
	if (!judge.has_bits_header)
		flags += " -isystem " + quote_for_shell(create_rejected_bits_header(source, judge));
	return flags;
}

inline long count_errors(const Compilation& compilation) {
	return std::ranges::count_if(compilation.diagnostics, is_error_line);
}

// Returns the first compilation that succeeds, or else the first with the fewest errors.
inline Compilation try_standards(const std::vector<Standard>& standards, const Source& source,
                                 const CheckOptions& options) {
	const std::string executable = source.output_directory + "/program";
	const std::string judge_flags = get_judge_flags(source, options.judge);
	std::vector<Compilation> failures;
	std::vector<std::string> names;
	for (const Standard& standard : standards) {
		const std::string arguments =
		    std::format("{} {} {} -lm -o {}", judge_flags, standard.flags,
		                quote_for_shell(source.path), quote_for_shell(executable));
		CompilerRun run = run_compiler(options.compiler, arguments, source);
		replace_all(run.output, source.output_directory + "/include/", "");
		Compilation compilation = make_compilation(standard.name, run);
		compilation.command = {{executable}};
		if (run.has_succeeded) return compilation;
		failures.push_back(compilation);
		names.push_back(standard.name);
	}
	Compilation closest = *std::ranges::min_element(failures, {}, count_errors);
	if (names.size() > 1)
		closest.error = std::format("does not compile as {}; {} gave the fewest errors",
		                            join_with_commas(names), closest.standard);
	return closest;
}

// As C++98, GCC 16 only warns about lambdas and other features that an old compiler rejects.
// Returns `flags` with those warnings as errors, and without -w, which would disable them.
inline std::string reject_newer_features(const std::string& flags) {
	std::string strict_flags;
	for (const std::string& flag : split_words(flags))
		if (flag != "-w" && flag != "--no-warnings") strict_flags += flag + ' ';
	for (const int year : {11, 14, 17, 20, 23, 26})
		strict_flags += std::format("-Werror=c++{}-extensions ", year);
	return strict_flags + "-Wno-long-long";
}

// The last -std= in CXXFLAGS replaces the judge's standards.
inline std::vector<Standard> list_cpp_standards(const CheckOptions& options) {
	const std::string flags = options.compiler_flags + " -x c++";
	for (const std::string& flag : split_words(flags) | std::views::reverse)
		if (flag.starts_with("-std=")) return {{flag.substr(5) + " (from CXXFLAGS)", flags}};
	std::vector<Standard> standards;
	standards.reserve(options.judge.cpp_standards.size());
	for (const std::string& year : options.judge.cpp_standards)
		standards.push_back({"C++" + year, std::format("-std=gnu++{} {}", year, flags)});
	return standards;
}

inline Compilation compile_cpp(const Source& source, const CheckOptions& options) {
	const bool has_old_compiler = options.judge.cpp_standards.front() == "98";
	std::vector<Standard> standards = list_cpp_standards(options);
	for (Standard& standard : standards) {
		const bool is_cpp98 = standard.name.contains("++98") || standard.name.contains("++03");
		if (has_old_compiler && is_cpp98) standard.flags = reject_newer_features(standard.flags);
	}
	return try_standards(standards, source, options);
}

// The judges' old compilers accept an implicit int or an undeclared function, as -fpermissive does.
inline Compilation compile_c(const Source& source, const CheckOptions& options) {
	const std::string flags = " -O2 -fpermissive -Wreturn-type -x c";
	return try_standards({{"C23", "-std=gnu23" + flags}, {"C17", "-std=gnu17" + flags}}, source,
	                     options);
}
