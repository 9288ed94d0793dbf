#!/bin/sh
# test_submission.sh JUDGE FILE COMPILER...: compiles FILE alone as C++98, tests it as JUDGE would,
# and prints the size of FILE.
set -eu
judge=$1
file=$2
shift 2
# shellcheck source=scripts/temporary_directory.sh
. scripts/temporary_directory.sh
program=$temporary_directory/main

# get_judge_field COLUMN_NUMBER: prints nothing if the value is a ?, or JUDGE has no row.
get_judge_field() {
    awk -v judge="$judge" -v column="$1" '$1 == judge && $column != "?" { print $column }' \
        scripts/judges/table.txt
}

# run_cases DIRECTORY: a directory without cases, which gives status 3, passes.
run_cases() {
    sh scripts/run_cases.sh "$program" "$1" >&2 || [ $? -eq 3 ]
}

# A submit box adds a CR to each line that has none.
get_submitted_size() {
    echo $(($(tr -d '\r' <"$file" | wc -c) + $(wc -l <"$file")))
}

cp "$file" "$program.cpp"
if ! log=$("$@" -std=c++98 -pedantic-errors -Wno-long-long "$program.cpp" -o "$program" 2>&1); then
    printf '%s\n' "$log" | sed -n -e "s|$program.cpp|$file|" -e 1,20p >&2
    echo "$file does not compile as C++98. It must: POJ has GCC 4.4 and Visual C++ 2008." >&2
    exit 1
fi

boards_per_run=$(get_judge_field 3)
if [ -f "scripts/judges/$judge.cpp" ]; then
    run_cases "tests/judges/$judge"
elif [ "$boards_per_run" = many ]; then
    run_cases tests/cases
    "$RUNNER" batch "$program" 1000 20 'random boards in one run' >&2
else
    run_cases tests/cases
    "$RUNNER" single "$program" 500 20 'random boards, one per process' >&2
fi

size=$(get_submitted_size)
source_bytes=$(get_judge_field 7)
max_size=${source_bytes:-20000}
echo "$file: $size bytes with CRs" >&2
if [ "$size" -gt "$max_size" ]; then
    echo "Note: that exceeds $max_size bytes, the unconfirmed size limit for $judge" >&2
fi
echo "Submit $file"
