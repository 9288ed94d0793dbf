#!/bin/sh
# run.sh BUILD_DIRECTORY: runs each tests/*_test.cpp and tests/*_test.sh, for `make test-all`.
set -u
build=${1:?usage: tests/run.sh BUILD_DIRECTORY}
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT QUIT TERM
export build solution="$build/solution" TMPDIR="$scratch/tmp"
mkdir "$TMPDIR"
# Tests run make: keep the variables given to this one, but not its flags.
case ${MAKEFLAGS:-} in *'-- '*) MAKEFLAGS="-- ${MAKEFLAGS#*-- }" ;; *) unset MAKEFLAGS ;; esac
# shellcheck disable=SC3045 # dash, bash and BusyBox all have it
ulimit -t 60 # an infinite loop fails its test

# run_test NAME COMMAND...: passes if the command succeeds, and prints the start of its output if not.
run_test() {
    name=$1
    shift
    report=$("$@" 2>&1 </dev/null) && echo passed >>"$scratch/results" && return
    echo failed >>"$scratch/results"
    printf 'FAIL %s\n%s\n' "$name" "$report" | cut -c 1-200 | sed '30{s/.*/.../;q;}'
}

# assert_output STATUS STDOUT STDERR COMMAND...: STDOUT and STDERR take printf escapes.
assert_output() {
    printf 'status %s\nstdout:\n%bstderr:\n%b' "$1" "$2" "$3" >"$scratch/expected"
    shift 3
    "$@" >"$scratch/stdout" 2>"$scratch/stderr"
    { printf 'status %s\nstdout:\n' $? && cat "$scratch/stdout" && echo stderr: && cat "$scratch/stderr"; } >"$scratch/actual"
    diff -u "$scratch/expected" "$scratch/actual"
}

# assert_match STATUS PATTERN MAX_LINES COMMAND...: PATTERN is a glob, with printf escapes, for stdout,
# stderr and descriptor 3 together. A process that outlives the command can report that on the last.
assert_match() {
    expected_status=$1 pattern=$(printf '%b' "$2") max_lines=$3
    shift 3
    output=$("$@" 2>&1 3>&1)
    status=$? line_count=$(echo "$output" | wc -l)
    # shellcheck disable=SC2254 # a glob
    case $output in $pattern) [ "$status" -eq "$expected_status" ] && [ "$line_count" -le "$max_lines" ] && return ;; esac
    printf 'expected status %s, at most %s lines:\n%s\n' "$expected_status" "$max_lines" "$pattern"
    printf 'got status %s, %s lines:\n%s\n' "$status" "$line_count" "$output" && return 1
}

# run_with_input TEXT COMMAND...: TEXT takes printf escapes.
run_with_input() { printf '%b' "$1" | (shift && "$@"); }

for source in tests/*_test.cpp; do run_test "$source" "$build/${source%.cpp}"; done
for suite in tests/*_test.sh; do
    # shellcheck source=/dev/null
    (. "./$suite") || run_test "$suite ended early" false
done
run_test 'no temporary file is left' assert_output 0 '' '' ls -A "$TMPDIR"
echo "$(grep -c passed "$scratch/results") passed, $(grep -c failed "$scratch/results") failed"
! grep -q failed "$scratch/results"
