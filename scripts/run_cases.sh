#!/bin/sh
# run_cases.sh PROGRAM DIRECTORY [TIMEOUT]: runs the command on each NAME.in in DIRECTORY, and diffs
# its output against NAME.out. TIMEOUT is the seconds allowed for each next line of output.
# Exits with 1 if a case fails, and with 3 if there is none.
set -u
case_directory=${2:?usage: run_cases.sh PROGRAM DIRECTORY [TIMEOUT]}
program=$1 idle_timeout_seconds=${3:-20}
if [ -z "${RUNNER:-}" ]; then # the Makefile sets it
    make -s -C "$(dirname "$0")/.." build/runner || exit 2
    RUNNER=$(dirname "$0")/../build/runner
fi
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT QUIT TERM

for file in "$case_directory"/*.in "$case_directory"/*.out "$case_directory"/*.in.txt; do
    [ ! -e "$file" ] || { [ -e "${file%.*}.in" ] && [ -e "${file%.*}.out" ]; } ||
        echo "FAIL $file is unpaired: a case is NAME.in and NAME.out"
done | head -n 10 | grep . && exit 1
set -- "$case_directory"/*.in
[ -e "$1" ] || { echo "$case_directory: no cases" && exit 3; }

passed=0 failed=0 hidden="" remaining_report_lines=36
for input; do
    "$RUNNER" case "$program" "${input%.in}" "$idle_timeout_seconds" "$scratch" >"$scratch/report"
    status=$?
    if [ "$status" -eq 0 ] && diff "$scratch/expected" "$scratch/actual" >/dev/null; then
        passed=$((passed + 1))
        continue
    fi
    failed=$((failed + 1))
    remaining_report_lines=$((remaining_report_lines - $(wc -l <"$scratch/report")))
    if [ "$remaining_report_lines" -ge 0 ]; then cat "$scratch/report"; else hidden=$((${hidden:-0} + 1)); fi
    [ "$status" -le 1 ] || break # after TLE or OLE, the other cases would be slow too
done
skipped=$(($# - passed - failed))
[ "$skipped" -gt 0 ] || skipped=
echo "$case_directory: $passed passed, $failed failed${hidden:+ ($hidden not shown)}${skipped:+, $skipped skipped}"
[ "$failed" -eq 0 ]
