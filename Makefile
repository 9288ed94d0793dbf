# Scripts are run with sh, since a zip download loses their execute permission.
CXXFLAGS ?= -O2
BUILD = build

# Recipes get these through the environment, and `value` keeps make from expanding a $ in them.
override PROGRAM := $(value PROGRAM)
override JUDGE := $(value JUDGE)
override CASES := $(value CASES)
override BOARDS := $(value BOARDS)
override SEED := $(value SEED)
override TIMEOUT := $(value TIMEOUT)
override MEMORY := $(value MEMORY)
CHECK_VARIABLES = PROGRAM JUDGE CASES BOARDS SEED TIMEOUT MEMORY CXX CXXFLAGS
export $(CHECK_VARIABLES)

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
  PROGRAM      a C++, C, Python 3 or Java source file, or a command;
               for submission a C++ file, by default solution.cpp
  JUDGE        $(POJ_FORMAT_JUDGES);
               for submission also $(CUSTOM_FORMAT_JUDGES)
  CASES        the directory of the fixed cases in check
  BOARDS       the exact number of random boards in check
  SEED         the seed of the random boards in check and bench
  TIMEOUT      the CPU time limit in check, in seconds
  MEMORY       the memory limit in check, in megabytes
  CXX, CXXFLAGS, BUILD
               the compiler, its flags and the build directory
endef

POJ_FORMAT_JUDGES = $(shell awk '$$1 ~ /^[A-Za-z0-9]/ { print $$1 }' scripts/judges/table.txt)
CUSTOM_FORMAT_JUDGES = $(sort $(basename $(notdir $(wildcard scripts/judges/*.cpp))))
TOOLS = $(addprefix $(BUILD)/,check checker generate runner)
export RUNNER = $(BUILD)/runner

# ---- Compilation ----

# Every program depends on FORCE, so its recipe always runs. This script skips an up-to-date one.
compile = sh scripts/make/compile_if_changed.sh $@ $(CXX) $<

# The solver builds with any compiler, as C++23 if possible. `make submission` enforces C++98.
STANDARD := $(shell $(CXX) -std=c++23 -E -x c++ /dev/null >/dev/null 2>&1 && echo -std=c++23)
compile_solver = $(compile) $(STANDARD) $(CXXFLAGS)

# The tools ignore CXXFLAGS: -Og compiles faster than -O2, and a sanitizer inflates the memory that
# they report.
export TOOL_CXXFLAGS ?= -Og
compile_tool = $(compile) -std=c++23 $(TOOL_CXXFLAGS)

# Uses two jobs, unless the user gave -j.
JOBS = $(if $(filter -j%,$(MFLAGS)),,-j2)
build_silently = sh scripts/make/build_silently.sh $(MAKE) --no-print-directory $(JOBS)

.PHONY: run help snippet submission check clean test test-all test-slow bench require-gcc16 FORCE
.DELETE_ON_ERROR:
.SILENT:

$(BUILD)/solution: solution.cpp FORCE
	$(compile_solver)

# Without EIGHT_NO_MAIN, solution.cpp holds another solver, which no other file can include.
IS_LIBRARY := $(shell grep -ls EIGHT_NO_MAIN solution.cpp)
require_library = $(if $(IS_LIBRARY),,$(error $(1) needs this project's solver, \
	but solution.cpp has no EIGHT_NO_MAIN))

$(BUILD)/steps: scripts/tools/steps.cpp FORCE
	$(call require_library,$@)
	$(compile_solver)

$(BUILD)/check $(BUILD)/runner: $(BUILD)/%: scripts/tools/%/main.cpp FORCE | require-gcc16
	$(compile_tool)

$(BUILD)/checker $(BUILD)/generate: $(BUILD)/%: scripts/tools/%.cpp FORCE | require-gcc16
	$(compile_tool)

# Tests the standard library's version, so clang with GCC 16's headers passes too.
GCC_RELEASE = $(shell echo _GLIBCXX_RELEASE | $(CXX) -include cstddef -E -x c++ - 2>&1 | tail -n 1)
HAS_GCC16 = $(shell [ '$(GCC_RELEASE)' -ge 16 ] 2>/dev/null && echo yes)
submission check test test-all test-slow bench: | require-gcc16
require-gcc16:
	$(if $(HAS_GCC16),,$(error The tools and tests need GCC 16 or later, and CXX=$(CXX) is not))

# ---- For users ----

run: $(BUILD)/solution
	$<

help:
	$(info $(HELP))

snippet:
	$(call require_library,The snippet)
	sh scripts/make/snippet.sh

ALL_JUDGES = $(POJ_FORMAT_JUDGES) $(CUSTOM_FORMAT_JUDGES)
UNKNOWN_JUDGES = $(filter-out $(ALL_JUDGES),$(JUDGE))
SELECTED_CUSTOM_JUDGE = $(firstword $(filter $(CUSTOM_FORMAT_JUDGES),$(JUDGE)))
OWN_PROGRAM = $(filter-out solution.cpp ./solution.cpp,$(PROGRAM))
CPP_PATTERNS = %.cpp %.cc %.cxx %.C %.CPP %.CC %.CXX %.Cpp
submission:
	$(if $(strip $(JUDGE)),,$(error JUDGE must be one of: $(ALL_JUDGES)))
	$(if $(UNKNOWN_JUDGES),$(error Unknown JUDGE $(UNKNOWN_JUDGES); use one of: $(ALL_JUDGES)))
	$(if $(filter-out $(CPP_PATTERNS),$(lastword $(PROGRAM))), \
		$(error PROGRAM must be a C++ source file, not $(PROGRAM)))
	$(if $(and $(OWN_PROGRAM),$(SELECTED_CUSTOM_JUDGE)), \
		$(error $(SELECTED_CUSTOM_JUDGE) has its own file; PROGRAM is for $(POJ_FORMAT_JUDGES)))
	$(if $(SELECTED_CUSTOM_JUDGE),$(call require_library,$(SELECTED_CUSTOM_JUDGE)))
	+$(build_silently) $(BUILD)/check $(RUNNER)
	sh scripts/make/submission.sh $(BUILD) "$${PROGRAM:-solution.cpp}" $(JUDGE)

$(CUSTOM_FORMAT_JUDGES:%=$(BUILD)/%.cpp): $(BUILD)/%.cpp: scripts/judges/%.cpp solution.cpp FORCE
	mkdir -p $(@D)
	sh scripts/make/inline.sh $< >$@

CHECKED_SOLUTION = $(if $(filter %$(BUILD)/solution,$(PROGRAM)),$(BUILD)/solution)
check:
	+$(build_silently) $(BUILD)/check $(BUILD)/checker $(CHECKED_SOLUTION)
	$(BUILD)/check $(foreach name,$(CHECK_VARIABLES),$(name)="$$$(name)") \
		FAILED_INPUT=$(BUILD)/failed.in

clean:
	rm -rf $(BUILD)

# ---- make test ----

ALL_BOARDS = $(BUILD)/all_boards
JUDGES_WITH_CASES = $(notdir $(patsubst %/.,%,$(wildcard tests/judges/*/.)))
TESTED_JUDGES = $(if $(IS_LIBRARY),$(sort $(CUSTOM_FORMAT_JUDGES) $(JUDGES_WITH_CASES)))
JUDGE_PROGRAMS = $(TESTED_JUDGES:%=$(BUILD)/judges/%)

test:
	+$(build_silently) $(RUNNER) $(BUILD)/solution $(ALL_BOARDS)/boards.in
	sh scripts/run_cases.sh $(BUILD)/solution tests/cases
	+$(build_silently) $(BUILD)/textbook $(JUDGE_PROGRAMS)
	$(if $(IS_LIBRARY),,echo 'tests/judges: skipped, as solution.cpp has no EIGHT_NO_MAIN')
	for judge in $(TESTED_JUDGES); do \
		sh scripts/make/run_judge_cases.sh $(BUILD)/judges/$$judge $$judge || exit; \
	done
	sh scripts/run_cases.sh $(BUILD)/solution $(ALL_BOARDS)
	$(RUNNER) single $(BUILD)/solution 500 20 'random boards, one per process'
	$(RUNNER) batch $(BUILD)/textbook 500 20 $(BUILD)/textbook

# On the judges' cases, compile time matters more than run time.
$(JUDGE_PROGRAMS): $(BUILD)/judges/%: $(BUILD)/%.cpp FORCE
	$(compile_solver) -O0

$(BUILD)/textbook: scripts/textbook.cpp FORCE
	$(compile_solver)

$(BUILD)/write_all_boards: tests/write_all_boards.cpp FORCE
	$(compile_tool)

$(ALL_BOARDS)/boards.in: $(BUILD)/write_all_boards
	mkdir -p $(@D)
	$< $(@D)/boards

# ---- make test-all and make test-slow ----

TEST_PROGRAMS = $(patsubst %.cpp,$(BUILD)/%,$(wildcard tests/*_test.cpp))
CASE_WRITER = $(BUILD)/tests/write_full_size_cases

test-all:
	+$(build_silently) $(TOOLS) $(TEST_PROGRAMS) $(JUDGE_PROGRAMS) $(BUILD)/solution \
		$(BUILD)/steps $(BUILD)/textbook $(ALL_BOARDS)/boards.in
	sh tests/run.sh $(BUILD)

test-slow: $(BUILD)/tests/search_test $(BUILD)/tests/textbook_test $(CASE_WRITER)
	$(BUILD)/tests/search_test all
	$(BUILD)/tests/textbook_test all
	$(CASE_WRITER) $(BUILD)/full_size
	for file in $(BUILD)/full_size/*/*; do \
		cmp $$file tests/judges/$${file#$(BUILD)/full_size/} || exit; \
	done

$(TEST_PROGRAMS) $(CASE_WRITER): $(BUILD)/%: %.cpp FORCE
	$(compile_solver)

# ---- make bench ----

BENCH = $(BUILD)/bench
BASELINES = $(addprefix $(BENCH)/,bfs_table empty ida_star ida_star_hdu3567)
# Static linking, where it works, keeps the dynamic loader out of the times.
STATIC = $(shell $(CXX) $(CXXFLAGS) -static scripts/bench/empty.cpp -o /dev/null 2>/dev/null && \
	echo -static)

bench:
	+$(build_silently) $(BENCH)/benchmark $(BUILD)/checker $(BUILD)/generate $(BASELINES) \
		$(BENCH)/textbook $(BENCH)/solution $(BENCH)/hdu3567
	sh scripts/bench/bench.sh $(BUILD) "$${SEED:-1}"

$(BENCH)/benchmark: scripts/bench/benchmark.cpp FORCE
	$(compile_tool) $(STATIC)

$(BASELINES): $(BENCH)/%: scripts/bench/%.cpp FORCE
	$(compile_solver) $(STATIC)

$(BENCH)/textbook: scripts/textbook.cpp FORCE
	$(compile_solver) $(STATIC)

$(BENCH)/solution: solution.cpp FORCE
	$(compile_solver) $(STATIC)

$(BENCH)/hdu3567: $(BUILD)/hdu3567.cpp FORCE
	$(compile_solver) $(STATIC)
