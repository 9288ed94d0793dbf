#!/bin/sh
# run.sh BUILD_DIRECTORY [SUITE...]: runs the tests of `make test-all`, several at a time.
# The default suites are tests/*_test.cpp, which make has built, and tests/*_test.sh.
set -u
build=$(cd "${1:?usage: tests/run.sh BUILD_DIRECTORY [SUITE...]}" && pwd) || exit 2
shift
[ $# -gt 0 ] || set -- tests/*_test.cpp tests/*_test.sh
# shellcheck source=scripts/lib/temporary_directory.sh
. scripts/lib/temporary_directory.sh

export build solution="$build/solution" RUNNER="$build/runner"
export results_file="$temporary_directory/results"
export CXX="${CXX:-g++}" CXXFLAGS="${CXXFLAGS--O2}"
# Tests run make, which must not inherit the flags or the variables of this run.
unset MAKEFLAGS MFLAGS MAKELEVEL PROGRAM JUDGE CASES BOARDS SEED TIMEOUT MEMORY

# Prints a line for each test: its suite and its function.
list_tests() {
    for suite; do
        case $suite in
        *.cpp) echo "$suite main" ;;
        *) sed -n "s|^\(test_[A-Za-z0-9_]*\) *().*|$suite \1|p" "$suite" ;;
        esac
    done
}

count_results() {
    grep -c "$1" "$results_file"
}

touch "$results_file"
list_tests "$@" | xargs -P 4 -n 2 sh tests/lib/run_test.sh

# A test that recorded no result has failed too.
passed_count=$(count_results passed)
skipped_count=$(count_results skipped)
failed_count=$(($(list_tests "$@" | wc -l) - passed_count - skipped_count))
echo "$passed_count passed, $failed_count failed, $skipped_count skipped"
[ "$failed_count" -eq 0 ] && [ "$passed_count" -gt 0 ]
