// The languages that the check tool builds, and the commands for each.
#pragma once
#include "check_options.hpp"

struct Source {
	std::string path;              // cannot be mistaken for an option
	std::string output_directory;  // private to this check
};

// One way to build a source.
struct BuildPlan {
	std::string standard;         // such as "C++17"
	std::string compiler;         // shell words
	std::string compile_command;  // a shell command
	Command run_command;
};

using BuildPlans = std::vector<BuildPlan>;

inline std::string quote_for_shell(std::string_view text) {
	std::string quoted = "'";
	for (const char byte : text) {
		if (byte == '\'') quoted += "'\\''";
		else quoted += byte;
	}
	return quoted + "'";
}

inline BuildPlan plan_native_build(const std::string& standard, const std::string& flags,
                                   const Source& source, const CheckOptions& options) {
	const std::string executable = source.output_directory + "/program";
	return {
	    .standard = standard,
	    .compiler = options.compiler,
	    .compile_command = std::format("{} -DONLINE_JUDGE {} {} -lm -o {}", options.compiler, flags,
	                                   quote_for_shell(source.path), quote_for_shell(executable)),
	    .run_command = {{executable}}};
}

inline BuildPlans plan_cpp_builds(const Source& source, const CheckOptions& options) {
	const std::string flags = options.compiler_flags + " -x c++";
	for (const std::string& flag : split_words(options.compiler_flags) | std::views::reverse)
		if (flag.starts_with("-std="))
			return {plan_native_build(flag.substr(5) + " (from CXXFLAGS)", flags, source, options)};

	// As C++98, GCC 16 only warns about lambdas and other features that an old compiler rejects.
	std::string strict_flags;
	if (options.judge.cpp_standards.front() == "98") {
		for (const int year : {11, 14, 17, 20, 23, 26})
			strict_flags += std::format("-Werror=c++{}-extensions ", year);
		strict_flags += "-Wno-long-long ";
	}
	BuildPlans plans;
	for (const std::string& year : options.judge.cpp_standards) {
		const std::string all_flags = std::format("-std=gnu++{} {}{}", year, strict_flags, flags);
		plans.push_back(plan_native_build("C++" + year, all_flags, source, options));
	}
	return plans;
}

// The judges' old compilers accept an implicit int or an undeclared function, as -fpermissive does.
inline BuildPlans plan_c_builds(const Source& source, const CheckOptions& options) {
	BuildPlans plans;
	for (const std::string year : {"23", "17"}) {
		const std::string flags = "-std=gnu" + year + " -O2 -fpermissive -Wreturn-type -x c";
		plans.push_back(plan_native_build("C" + year, flags, source, options));
	}
	return plans;
}

inline BuildPlans plan_python_builds(const Source& source, const CheckOptions& /*options*/) {
	return {{.standard = "Python 3",
	         .compiler = "python3",
	         .compile_command = std::format("python3 -X pycache_prefix={} -m py_compile {}",
	                                        quote_for_shell(source.output_directory),
	                                        quote_for_shell(source.path)),
	         .run_command = {{"python3", "-B", source.path}}}};
}

// Judges run the class Main, whatever the file's name. Without one, the file names the class.
inline std::string get_java_class(const std::string& path) {
	std::string text = read_file(path);
	std::ranges::replace(text, '{', ' ');
	const std::vector<std::string> declaration = {"class", "Main"};
	if (std::ranges::contains_subrange(split_words(text), declaration)) return "Main";
	return std::filesystem::path(path).stem();
}

// ISO-8859-1 decodes every byte, so a comment may have any encoding.
inline BuildPlans plan_java_builds(const Source& source, const CheckOptions& options) {
	const std::string class_name = get_java_class(source.path);
	const double max_stack_megabytes = 1024;  // the JVM's maximum
	const std::string stack_option = std::format(
	    "-Xss{:.0f}m", std::min(get_stack_megabytes(options.limits), max_stack_megabytes));
	return {{.standard = "Java",
	         .compiler = "javac",
	         .compile_command =
	             std::format("cp {0} {1}/{2} && cd {1} && javac -encoding ISO-8859-1 {2}",
	                         quote_for_shell(source.path), quote_for_shell(source.output_directory),
	                         quote_for_shell(class_name + ".java")),
	         .run_command = {{"java", stack_option, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp",
	                          source.output_directory, class_name}}}};
}

struct Language {
	std::string_view extension;
	BuildPlans (*plan_builds)(const Source&, const CheckOptions&);
};

constexpr Language languages[] = {
    {".cpp", plan_cpp_builds}, {".cc", plan_cpp_builds},    {".cxx", plan_cpp_builds},
    {".c", plan_c_builds},     {".py", plan_python_builds}, {".java", plan_java_builds},
};

// Returns nullptr if the extension of `path` is unknown. Letter case matters only in .C.
inline const Language* find_language(const std::filesystem::path& path) {
	std::string extension = path.extension();
	if (extension == ".C") extension = ".cpp";
	for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
	const Language* const language = std::ranges::find(languages, extension, &Language::extension);
	return language == std::end(languages) ? nullptr : language;
}
