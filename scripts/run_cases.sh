#!/bin/sh
# run_cases.sh PROGRAM DIRECTORY [TIMEOUT]: runs the command on each NAME.in in DIRECTORY, and diffs
# its output against NAME.out. TIMEOUT is how many seconds it may run without printing a line.
# Exits with 1 if a case fails, and with 3 if there is none.
set -u
case_directory=${2:?usage: run_cases.sh PROGRAM DIRECTORY [TIMEOUT]}
program=$1
idle_timeout_seconds=${3:-20}
scripts=$(dirname "$0")
# shellcheck source=scripts/lib/temporary_directory.sh
. "$scripts/lib/temporary_directory.sh"

list_unpaired_files() {
    for file in "$case_directory"/*.in "$case_directory"/*.out "$case_directory"/*.in.txt; do
        [ -e "$file" ] || continue
        if [ ! -e "${file%.*}.in" ] || [ ! -e "${file%.*}.out" ]; then
            echo "FAIL $file is unpaired: a case is NAME.in and NAME.out"
        fi
    done
}

# has_passed RESULT: RESULT is the prefix of the files that the runner wrote for a case.
has_passed() {
    [ ! -s "$1.process_error" ] && diff -q "$1.expected" "$1.actual" >/dev/null
}

# print_report CASE RESULT: counts the report as hidden if it exceeds remaining_report_lines.
print_report() {
    if [ "$remaining_report_lines" -ge 0 ]; then
        "$RUNNER" report "$1" "$2" >"$2.report"
        remaining_report_lines=$((remaining_report_lines - $(wc -l <"$2.report")))
    fi
    if [ "$remaining_report_lines" -ge 0 ]; then
        cat "$2.report"
    else
        hidden_count=$((hidden_count + 1))
    fi
}

print_summary() {
    printf '%s: %s passed, %s failed' "$case_directory" "$passed_count" "$failed_count"
    [ "$hidden_count" -eq 0 ] || printf ' (%s not shown)' "$hidden_count"
    [ "$skipped_count" -eq 0 ] || printf ', %s skipped' "$skipped_count"
    echo
}

unpaired_files=$(list_unpaired_files)
if [ -n "$unpaired_files" ]; then
    printf '%s\n' "$unpaired_files" | head -n 10
    exit 1
fi
set -- "$case_directory"/*.in
if [ ! -e "$1" ]; then
    echo "$case_directory: no cases"
    exit 3
fi

if [ -z "${RUNNER:-}" ]; then # the Makefile sets it
    make -s -C "$scripts/.." build/runner || exit 2
    RUNNER=$scripts/../build/runner
fi
"$RUNNER" cases "$program" "$case_directory" "$idle_timeout_seconds" "$temporary_directory" ||
    exit 2

passed_count=0
failed_count=0
hidden_count=0
skipped_count=0
remaining_report_lines=36
for input_file; do
    case_path=${input_file%.in}
    result=$temporary_directory/${case_path##*/}
    if [ ! -e "$result.actual" ]; then # the runner stops after a TLE or an OLE
        skipped_count=$((skipped_count + 1))
    elif has_passed "$result"; then
        passed_count=$((passed_count + 1))
    else
        failed_count=$((failed_count + 1))
        print_report "$case_path" "$result"
    fi
done
print_summary
[ "$passed_count" -eq $# ]
