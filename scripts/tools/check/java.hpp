// Compiles a Java source, and finds its entry point. Only javac and javap read the code.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <expected>
#include <filesystem>
#include <format>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "../../lib/process/command.hpp"
#include "../../lib/process/limits.hpp"
#include "../../lib/process/run.hpp"
#include "../../lib/text.hpp"
#include "compilation.hpp"
#include "options.hpp"

// Returns the text from the first `prefix` to the next `suffix`, or "" if there is no `prefix`.
inline std::string find_between(const std::string& text, std::string_view prefix,
                                std::string_view suffix) {
	const std::size_t index = text.find(prefix);
	if (index == std::string::npos) return "";
	const std::size_t begin = index + prefix.size();
	return text.substr(begin, text.find(suffix, begin) - begin);
}

// Omits a byte order mark and bytes that are not UTF-8, as in a GBK comment: javac rejects both.
inline void copy_as_utf8(const std::string& path, const std::filesystem::path& copy_path) {
	const std::string text = read_file(path);
	const Command iconv = {{"iconv", "-c", "-f", "UTF-8", "-t", "UTF-8"}};
	std::filesystem::create_directories(copy_path.parent_path());
	write_file(copy_path, run_process(iconv, remove_byte_order_mark(text), {}).stdout_text);
}

struct JavaBuild {
	Source source;
	std::filesystem::path class_directory = source.output_directory + "/classes";
	std::filesystem::path sibling_directory = source.output_directory + "/siblings";
	std::string file_name = "Main.java";  // of the source's copy

	// The output has the lines of -verbose, which start with [.
	CompilerRun run_javac() const {
		const std::string copy_path = source.output_directory + "/" + file_name;
		copy_as_utf8(source.path, copy_path);
		std::filesystem::create_directories(class_directory);
		const std::string arguments = std::format(
		    "-J-Duser.language=en -verbose -Xmaxerrs 10000 -encoding UTF-8 -d {0} -cp {0} "
		    "-sourcepath {1} {2}",
		    quote_for_shell(class_directory), quote_for_shell(sibling_directory),
		    quote_for_shell(copy_path));
		CompilerRun run = run_compiler("javac", arguments, source);
		replace_all(run.output, copy_path, source.path);
		return run;
	}

	// Lets javac find the files beside the source, which are in the package of `class_name`.
	CompilerRun run_javac_with_siblings(std::string class_name) const {
		std::ranges::replace(class_name, '.', '/');
		const std::filesystem::path package_directory =
		    (sibling_directory / class_name).parent_path();
		const std::filesystem::path directory = std::filesystem::path(source.path).parent_path();
		for (const std::filesystem::path& path :
		     std::filesystem::directory_iterator(directory / "."))
			if (path.extension() == ".java" && is_file(path))
				copy_as_utf8(path, package_directory / path.filename());
		CompilerRun run = run_javac();
		replace_all(run.output, (package_directory / "").string(), (directory / "").string());
		return run;
	}

	// Returns the qualified names of the source's own classes that have a main method.
	std::vector<std::string> list_entry_points() const {
		std::vector<std::string> names;
		std::string arguments;
		for (const std::filesystem::path& path :
		     std::filesystem::recursive_directory_iterator(class_directory)) {
			if (path.extension() != ".class") continue;
			names.push_back(path.lexically_relative(class_directory).replace_extension());
			std::ranges::replace(names.back(), '/', '.');
			arguments += ' ' + quote_for_shell(path);
		}
		const std::string output = run_compiler("javap", arguments, source).output;
		const std::string_view heading = "Compiled from ";
		auto listings = output | std::views::split(heading) | std::views::drop(1);
		std::vector<std::string> entry_points;
		for (const auto& [name, range] : std::views::zip(names, listings)) {
			const std::string_view listing(range);
			const bool has_main = listing.contains(" void main(java.lang.String") ||
			                      listing.contains(" void main()");  // from Java 25 on
			if (has_main && listing.starts_with('"' + file_name)) entry_points.push_back(name);
		}
		std::ranges::sort(entry_points);
		return entry_points;
	}

	// Of several entry points, prefers Main, and then the class with the name of the source file.
	std::expected<std::string, std::string> select_entry_point() const {
		const std::vector<std::string> names = list_entry_points();
		if (names.empty()) return std::unexpected("has no class with a main method");
		if (names.size() == 1) return names.front();
		const std::string stem = std::filesystem::path(source.path).stem();
		for (const std::string& preferred_name : {std::string("Main"), stem})
			for (const std::string& name : names)
				if (('.' + name).ends_with('.' + preferred_name)) return name;
		return std::unexpected("has a main method in each of " + join_with_commas(names) +
		                       "; rename the class to run to Main");
	}

	Command make_command(const std::string& class_name, const Limits& limits) const {
		const double max_stack_megabytes = 1024;  // the JVM's maximum
		const double stack_megabytes = std::min(get_stack_megabytes(limits), max_stack_megabytes);
		std::vector<std::string> arguments = {
		    "java",
		    std::format("-Xss{:.0f}m", stack_megabytes),
		    "-XX:+UseSerialGC",
		    "-XX:-UsePerfData",
		    "-XX:+ExitOnOutOfMemoryError",  // even if the program catches the error
		    "-XX:+DisplayVMOutputToStderr"};
		if (std::isfinite(limits.memory_megabytes))
			arguments.push_back(std::format("-Xmx{:.0f}m", limits.memory_megabytes));
		arguments.append_range(std::vector<std::string>{"-cp", class_directory, class_name});
		return {arguments};
	}
};

// Compiles the source alone as Main.java, as a judge does. If that fails and there is no JUDGE,
// compiles it again with the file name and the package that javac has reported.
inline Compilation compile_java(const Source& source, const CheckOptions& options) {
	const bool has_judge = !options.judge.name.empty();
	JavaBuild build = {source};
	CompilerRun run = build.run_javac();
	const std::string public_class = find_between(run.output, " in a file named ", ".java");
	if (!run.has_succeeded && !has_judge) {
		if (!public_class.empty()) build.file_name = public_class + ".java";
		run = build.run_javac_with_siblings(find_between(run.output, "\n[checking ", "]"));
	}
	// After another error, javac may have stopped before it checked any class.
	const bool has_checked_classes = run.has_succeeded || !public_class.empty();
	const bool has_main_class = run.output.contains("[checking Main]");
	if (has_judge && has_checked_classes && !has_main_class)
		return {"Java", "cannot run on " + options.judge.name +
		                    ", which needs the class Main in no package"};

	Compilation compilation = make_compilation("Java", run);
	std::erase_if(compilation.diagnostics,
	              [](const std::string& line) { return line.starts_with('['); });
	if (!run.has_succeeded) return compilation;
	const std::expected<std::string, std::string> entry_point =
	    has_judge ? "Main" : build.select_entry_point();
	if (!entry_point) return {"Java", entry_point.error()};
	compilation.command = build.make_command(*entry_point, options.limits);
	compilation.is_jvm = true;
	return compilation;
}
