// Builds the check tool's PROGRAM in a private directory, if it is a source file.
#pragma once
#include "languages.hpp"
#include "process_verdict.hpp"

struct Compilation {
	BuildPlan plan;  // the first that succeeded, or else the first with the fewest errors
	bool has_succeeded = false;
	Lines diagnostics;
	std::vector<std::string> attempted_standards = {};
};

inline bool is_error_line(const std::string& line) { return line.contains("error:"); }

inline long count_errors(const Compilation& compilation) {
	return std::ranges::count_if(compilation.diagnostics, is_error_line);
}

// An executable script names its own interpreter. A missing file is an error here, because the
// shell would expand its name as a glob.
inline bool is_source_file(const std::string& program) {
	if (find_language(program) == nullptr) return false;
	if (!is_file(program) && split_words(program).size() > 1) return false;  // a shell command
	const bool has_shebang = read_file(program).starts_with("#!");
	return !has_shebang || access(program.c_str(), X_OK) != 0;
}

inline Compilation run_compiler(const BuildPlan& plan, const Source& source) {
	// LANGUAGE=C keeps the diagnostics in English, for is_error_line.
	const std::string script =
	    std::format("exec 2>&1\nexport LANGUAGE=C TMPDIR={}\n{}",
	                quote_for_shell(source.output_directory), plan.compile_command);
	const Limits limits = {.timeout_seconds = 120};
	const ProcessResult result = run_process(make_shell_command(script), "", limits);
	if (result.exit_status == 127)
		exit_with_error(std::format("cannot find {}, which {} needs", plan.compiler, source.path));
	const Judgement judgement = check_process(result, limits);
	Compilation compilation = {plan, judgement.verdict == Verdict::AC,
	                           split_lines(result.stdout_text)};
	if (!compilation.has_succeeded && compilation.diagnostics.empty())
		compilation.diagnostics = {judgement.cause};
	return compilation;
}

inline Compilation compile_source(const CheckOptions& options) {
	Source source = {options.program, create_temporary_directory()};
	if (source.path.starts_with('-') || source.path.starts_with('@')) source.path.insert(0, "./");
	std::vector<Compilation> failures;
	std::vector<std::string> standards;
	for (const BuildPlan& plan : find_language(source.path)->plan_builds(source, options)) {
		Compilation compilation = run_compiler(plan, source);
		if (compilation.has_succeeded) return compilation;
		failures.push_back(compilation);
		standards.push_back(plan.standard);
	}
	Compilation closest = *std::ranges::min_element(failures, {}, count_errors);
	closest.attempted_standards = standards;
	return closest;
}
