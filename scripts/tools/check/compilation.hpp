// Runs a compiler, and holds its result.
#pragma once
#include <format>
#include <string>

#include "../../lib/process/command.hpp"
#include "../../lib/process/exit_verdict.hpp"
#include "../../lib/process/limits.hpp"
#include "../../lib/process/result.hpp"
#include "../../lib/process/run.hpp"
#include "../../lib/text.hpp"
#include "../../lib/verdict.hpp"

struct Source {
	std::string path;              // cannot be mistaken for an option
	std::string output_directory;  // private to this check
};

struct CompilerRun {
	bool has_succeeded = false;
	std::string output;
};

struct Compilation {
	std::string standard;    // such as "C++17"
	std::string error = {};  // completes the sentence "PROGRAM ..."; empty on success
	Lines diagnostics = {};
	Command command = {};  // runs the program
	bool is_jvm = false;
};

inline bool is_error_line(const std::string& line) { return line.contains("error:"); }

inline std::string quote_for_shell(std::string text) {
	replace_all(text, "'", "'\\''");
	return "'" + text + "'";
}

// `compiler` and `arguments` are shell words.
inline CompilerRun run_compiler(const std::string& compiler, const std::string& arguments,
                                const Source& source) {
	// LANGUAGE=C keeps the diagnostics in English, for is_error_line.
	const std::string script =
	    std::format("exec 2>&1\nexport LANGUAGE=C TMPDIR={}\n{} {}",
	                quote_for_shell(source.output_directory), compiler, arguments);
	const Limits limits = {.timeout_seconds = 120};
	const ProcessResult result = run_process(make_shell_command(script), "", limits);
	if (result.exit_status == 127)
		exit_with_error(std::format("cannot find {}, which {} needs", compiler, source.path));
	const Judgement judgement = check_process(result, limits);
	return {.has_succeeded = judgement.verdict == Verdict::AC,
	        .output = result.stdout_text.empty() ? judgement.cause : result.stdout_text};
}

inline Compilation make_compilation(const std::string& standard, const CompilerRun& run) {
	return {.standard = standard,
	        .error = run.has_succeeded ? "" : "does not compile as " + standard,
	        .diagnostics = split_lines(run.output)};
}
