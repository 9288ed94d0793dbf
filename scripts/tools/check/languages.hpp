// Decides whether the check tool's PROGRAM is a source file, and in which language.
#pragma once
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <format>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "../../lib/process/cleanup.hpp"
#include "../../lib/process/command.hpp"
#include "../../lib/process/exit_verdict.hpp"
#include "../../lib/process/run.hpp"
#include "../../lib/text.hpp"
#include "compilation.hpp"
#include "gcc.hpp"
#include "java.hpp"
#include "options.hpp"

inline Compilation compile_python(const Source& source, const CheckOptions& /*options*/) {
	const std::string arguments =
	    std::format("-X pycache_prefix={} -m py_compile {}",
	                quote_for_shell(source.output_directory), quote_for_shell(source.path));
	Compilation compilation =
	    make_compilation("Python 3", run_compiler("python3", arguments, source));
	compilation.command = {{"python3", "-B", source.path}};
	return compilation;
}

struct Language {
	std::string_view extension;
	Compilation (*compile)(const Source&, const CheckOptions&);
};

constexpr Language languages[] = {
    {".cpp", compile_cpp}, {".cc", compile_cpp},    {".cxx", compile_cpp},
    {".c", compile_c},     {".py", compile_python}, {".java", compile_java},
};

// Returns nullptr if the extension of `path` is unknown. Letter case matters only in .C.
inline const Language* find_language(const std::filesystem::path& path) {
	std::string extension = path.extension();
	if (extension == ".C") extension = ".cpp";
	for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
	const Language* const language = std::ranges::find(languages, extension, &Language::extension);
	return language == std::end(languages) ? nullptr : language;
}

// Tests whether the interpreter starts, on a script that has only the #! line of `source`.
inline bool is_runnable_script(const Source& source) {
	const std::string text = read_file(source.path);
	const std::string first_line = text.substr(0, text.find('\n'));
	if (!first_line.starts_with("#!") || first_line.ends_with('\r')) return false;
	if (access(source.path.c_str(), X_OK) != 0) return false;
	const std::string script = source.output_directory + "/shebang";
	write_file(script, first_line + '\n');
	std::filesystem::permissions(script, std::filesystem::perms::owner_all);
	const Command command = make_shell_command(quote_for_shell(script));
	return !has_failed_to_start(run_process(command, "", {.timeout_seconds = 20}));
}

// Returns nothing if PROGRAM is a shell command, an executable, or a script that runs as it is.
// A missing source file is an error, because the shell would expand its name as a glob.
inline std::optional<Compilation> compile_if_source(const CheckOptions& options) {
	const std::string& program = options.program;
	const Language* const language = find_language(program);
	if (language == nullptr) return std::nullopt;
	if (!is_file(program) && split_words(program).size() > 1) return std::nullopt;
	Source source = {program, create_temporary_directory()};
	if (program.starts_with('-') || program.starts_with('@')) source.path.insert(0, "./");
	if (is_runnable_script(source)) return std::nullopt;
	return language->compile(source, options);
}
