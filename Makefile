# Scripts are run with sh, since a zip download loses their execute permission.
CXXFLAGS = -O2
BUILD = build
SEED = 1
BOARDS =
TIMEOUT =
MEMORY =

define HELP
Targets:
  run          solve the boards on standard input
  test         compare the solver's answers with the expected ones
  check        judge PROGRAM, a solution of your own
  submission   write and test the file to submit to JUDGE
  snippet      print the solver for a contest template
  test-all     test the internals and the tools too
  test-slow    solve every board with a new search, for several goals
  bench        time the solver against three baselines
  clean        delete the build directory
  build/steps, build/generate, build/checker
               build the move-by-move viewer, the board generator or the checker
Variables:
  PROGRAM      a command, or a .cpp file to compile
  JUDGE        $(PLAIN_JUDGES);
               for submission also $(OTHER_JUDGES)
  BOARDS       the exact number of random boards in check
  SEED         the seed of the random boards in check and bench
  TIMEOUT      the CPU time limit in check, in seconds
  MEMORY       the memory limit in check, in megabytes
  CXX, CXXFLAGS, BUILD
               the compiler, its flags and the build directory
endef

# solution.cpp is the submission for the judges in the table; the others have a main of their own.
PLAIN_JUDGES := $(shell sed -n 's/^ *{"\([^"]*\)".*/\1/p' scripts/lib/judges.hpp)
OTHER_JUDGES = $(sort $(basename $(notdir $(wildcard scripts/judges/*.cpp))))
LIBRARY = $(wildcard scripts/lib/*.hpp)
TOOLS = $(addprefix $(BUILD)/,check checker generate runner)
export RUNNER = $(BUILD)/runner

# ---- Compilation ----

# Every built file depends on the phony target COMPILER, so its recipe always runs. This script
# then compares contents, not timestamps, to decide whether to run the command.
COMPILER = $(BUILD)/compiler_version
build_if_changed = sh scripts/build_if_changed.sh $@ '$^'

# The solver builds with any compiler, as C++23 if possible. `make submission` enforces C++98.
STANDARD := $(shell $(CXX) -std=c++23 -E -x c++ /dev/null >/dev/null 2>&1 && echo -std=c++23)
compile = $(build_if_changed) $(CXX) $(STANDARD) $(CXXFLAGS) -o $@

# The tools ignore CXXFLAGS: -Og compiles faster than -O2, and a sanitizer inflates the memory that
# they report.
TOOL_CXXFLAGS = -Og
compile_tool = $(build_if_changed) $(CXX) -std=c++23 $(TOOL_CXXFLAGS) $< -o $@

# Builds the targets $(1) in parallel. Prints nothing, or the start of the errors.
build_silently = mkdir -p $(BUILD) && \
	$(MAKE) --no-print-directory $(if $(filter -j%,$(MFLAGS)),,-j2) $(1) >$(BUILD)/log 2>&1 || \
	{ head -n 30 $(BUILD)/log | cut -c 1-200; exit 1; }

.PHONY: run help snippet submission check clean test test-all test-programs test-slow bench
.PHONY: require-gcc16 $(COMPILER)
.DELETE_ON_ERROR:
.SILENT:

$(BUILD)/solution: solution.cpp $(COMPILER)
	$(compile) $<

$(BUILD)/steps: scripts/steps.cpp solution.cpp $(COMPILER)
	$(compile) $<

$(TOOLS): $(BUILD)/%: scripts/tools/%.cpp $(LIBRARY) $(COMPILER) | require-gcc16
	$(compile_tool)

$(COMPILER):
	mkdir -p $(@D) && $(CXX) --version >$@

# Tests the standard library's version, so clang with GCC 16's headers passes too.
GCC_RELEASE = $(shell echo _GLIBCXX_RELEASE | $(CXX) -include cstddef -E -x c++ - 2>&1 | tail -n 1)
submission check test test-all test-slow bench: | require-gcc16
require-gcc16:
	$(if $(shell [ '$(GCC_RELEASE)' -ge 16 ] 2>/dev/null && echo yes),, \
		$(error The tools and tests need GCC 16 or later, and CXX=$(CXX) is not))

# ---- For users ----

run: $(BUILD)/solution
	$<

help:
	$(info $(HELP))

snippet:
	sh scripts/snippet.sh

CHOSEN_JUDGES = $(filter $(PLAIN_JUDGES) $(OTHER_JUDGES),$(JUDGE))
submission:
	$(if $(CHOSEN_JUDGES),,$(error JUDGE must be one of: $(PLAIN_JUDGES) $(OTHER_JUDGES)))
	+$(call build_silently,$(RUNNER) $(CHOSEN_JUDGES:%=$(BUILD)/%.cpp))
	for judge in $(CHOSEN_JUDGES); do \
		[ -f scripts/judges/$$judge.cpp ] && cases=tests/judges/$$judge || cases=tests/cases; \
		sh scripts/test_submission.sh $(BUILD)/$$judge.cpp $$cases $(CXX) $(CXXFLAGS) || exit; \
		echo "Submit $(BUILD)/$$judge.cpp"; \
	done

$(PLAIN_JUDGES:%=$(BUILD)/%.cpp): solution.cpp $(COMPILER)
	cp $< $@

$(OTHER_JUDGES:%=$(BUILD)/%.cpp): $(BUILD)/%.cpp: scripts/judges/%.cpp solution.cpp $(COMPILER)
	sh scripts/inline.sh $< >$@

# PROGRAM may hold spaces and quotes, so a command is read from the environment.
PROGRAM_FILE = $(wildcard $(subst $() ,\ ,$(PROGRAM)))
IS_SOURCE = $(filter %.cpp %.cc,$(PROGRAM_FILE))
check:
	$(if $(filter-out $(PLAIN_JUDGES),$(JUDGE))$(word 2,$(JUDGE)), \
		$(error make check takes one judge with the format of POJ 1077, not $(JUDGE)))
	$(if $(value PROGRAM),,$(error usage: make check PROGRAM=command; see make help))
	+$(call build_silently,$(if $(IS_SOURCE),$(BUILD)/program) $(BUILD)/check $(BUILD)/checker \
		$(if $(filter %$(BUILD)/solution,$(PROGRAM)),$(BUILD)/solution))
	$(BUILD)/check PROGRAM="$(if $(IS_SOURCE),$(BUILD)/program,$$PROGRAM)" JUDGE='$(strip $(JUDGE))' \
		BOARDS='$(BOARDS)' SEED='$(SEED)' TIMEOUT='$(TIMEOUT)' MEMORY='$(MEMORY)' \
		CASES=tests/cases FAILED_INPUT=$(BUILD)/failed.in

# Code for old judges often compiles only as C++98: it calls gets, or has a global named `rank`.
compile_program = $(CXX) -std=gnu++$(1) -DONLINE_JUDGE $(CXXFLAGS) "$(PROGRAM_FILE)" -o $@
$(BUILD)/program: $(COMPILER)
	$(call compile_program,23) || $(call compile_program,98) 2>/dev/null

clean:
	rm -rf $(BUILD)

# ---- make test ----

ALL_BOARDS = $(BUILD)/all_boards
# Without EIGHT_NO_MAIN, solution.cpp is no library, and the other judges' files cannot use it.
TESTED_JUDGES := $(if $(shell grep -ls EIGHT_NO_MAIN solution.cpp), \
	$(sort $(OTHER_JUDGES) $(notdir $(patsubst %/.,%,$(wildcard tests/judges/*/.)))))
JUDGE_PROGRAMS = $(TESTED_JUDGES:%=$(BUILD)/judges/%)

test:
	+$(call build_silently,$(RUNNER) $(BUILD)/solution $(ALL_BOARDS)/boards.in)
	sh scripts/run_cases.sh $(BUILD)/solution tests/cases
	+$(call build_silently,$(BUILD)/textbook $(JUDGE_PROGRAMS))
	$(if $(TESTED_JUDGES),,echo 'tests/judges: skipped, as solution.cpp has no EIGHT_NO_MAIN')
	for judge in $(TESTED_JUDGES); do \
		sh scripts/run_cases.sh $(BUILD)/judges/$$judge tests/judges/$$judge || [ $$? = 3 ] || exit; \
	done
	sh scripts/run_cases.sh $(BUILD)/solution $(ALL_BOARDS)
	$(RUNNER) single $(BUILD)/solution 500 20
	$(RUNNER) batch $(BUILD)/textbook 500 20

# The judges' cases are tiny, so compile time matters more than run time.
$(JUDGE_PROGRAMS): $(BUILD)/judges/%: $(BUILD)/%.cpp $(COMPILER)
	$(compile) -O0 $<

$(BUILD)/textbook: scripts/bench/a_star.cpp scripts/bench/baseline.hpp scripts/textbook.hpp $(COMPILER)
	$(compile) $<

$(BUILD)/write_all_boards: tests/write_all_boards.cpp tests/assert.hpp scripts/lib/oracle.hpp $(COMPILER)
	$(compile_tool)

$(ALL_BOARDS)/boards.in: $(BUILD)/write_all_boards $(COMPILER)
	$(build_if_changed) $< $(@D)/boards

# ---- make test-all and make test-slow ----

TESTS = $(patsubst %.cpp,$(BUILD)/%,$(wildcard tests/*_test.cpp))
PASTED = $(BUILD)/pasted
PASTE_POSITIONS = above below below_few_headers self_include readme \
	textbook_above textbook_below textbook_self_include
LINKED = linked linked_in_reverse linked_with_long_int

test-all:
	+$(call build_silently,test-programs)
	sh tests/run.sh $(BUILD)

test-programs: $(TESTS) $(TOOLS) $(BUILD)/solution $(BUILD)/steps $(ALL_BOARDS)/boards.in \
	$(JUDGE_PROGRAMS) $(addprefix $(PASTED)/,$(PASTE_POSITIONS) $(LINKED))

test-slow: $(BUILD)/tests/search_test $(BUILD)/tests/textbook_test
	$(BUILD)/tests/search_test all
	$(BUILD)/tests/textbook_test all

$(TESTS): $(BUILD)/%: %.cpp tests/assert.hpp $(LIBRARY) solution.cpp scripts/textbook.hpp $(COMPILER)
	$(compile) $<

$(patsubst %,$(PASTED)/%.cpp,$(PASTE_POSITIONS) default_goal other_goal long_int): $(COMPILER)
	mkdir -p $(@D) && sh tests/paste.sh $(basename $(@F)) >$@

$(addprefix $(PASTED)/,$(PASTE_POSITIONS)): %: %.cpp $(COMPILER)
	$(compile) $<

$(PASTED)/linked: $(PASTED)/default_goal.cpp $(PASTED)/other_goal.cpp
$(PASTED)/linked_in_reverse: $(PASTED)/other_goal.cpp $(PASTED)/default_goal.cpp
$(PASTED)/linked_with_long_int: $(PASTED)/default_goal.cpp $(PASTED)/long_int.cpp
$(addprefix $(PASTED)/,$(LINKED)): $(COMPILER)
	$(compile) $(filter %.cpp,$^)

# ---- make bench ----

BENCH = $(BUILD)/bench
BASELINES = $(addprefix $(BENCH)/,a_star bfs_table empty ida_star ida_star_hdu3567)
# Static linking, where it works, keeps the dynamic loader out of the times.
STATIC = $(shell echo 'int main() {}' | \
	$(CXX) $(CXXFLAGS) -static -x c++ - -o $(BUILD)/$(@F).probe 2>/dev/null && \
	rm $(BUILD)/$(@F).probe && echo -static)

bench:
	+$(call build_silently,$(BENCH)/benchmark $(BUILD)/checker $(BUILD)/generate $(BASELINES) \
		$(BENCH)/solution $(BENCH)/hdu3567)
	sh scripts/bench/bench.sh $(BUILD) '$(SEED)'

$(BENCH)/benchmark: scripts/bench/benchmark.cpp $(LIBRARY) $(COMPILER)
	$(compile_tool) $(STATIC)

$(BASELINES): $(BENCH)/%: scripts/bench/%.cpp $(wildcard scripts/bench/*.hpp) scripts/textbook.hpp
$(BENCH)/solution: solution.cpp
$(BENCH)/hdu3567: $(BUILD)/hdu3567.cpp
$(BASELINES) $(BENCH)/solution $(BENCH)/hdu3567: $(COMPILER)
	$(compile) $(STATIC) $(filter %.cpp,$^)
