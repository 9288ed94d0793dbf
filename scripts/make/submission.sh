#!/bin/sh
# submission.sh BUILD_DIRECTORY SOURCE JUDGE...: writes and tests the file to submit to each JUDGE.
# Only the lines that name a file to submit go to stdout. The Makefile sets CXX and RUNNER.
set -eu
build=$1
case $2 in
\~/*) program_source=$HOME/${2#??} ;; # some shells leave the ~ in PROGRAM=~/mine.cpp
*) program_source=$2 ;;
esac
shift 2
# shellcheck source=scripts/lib/temporary_directory.sh
. scripts/lib/temporary_directory.sh
# The file is compiled as this copy, so that it finds no header beside it.
copy=$temporary_directory/main.cpp
log=$temporary_directory/log
flags='-O2 -std=c++98 -pedantic-errors -Wno-long-long'
has_tested_heuristic=false

# write_submission SOURCE: SOURCE may be $file itself.
write_submission() {
    sh scripts/make/inline.sh "$1" >"$copy"
    cp "$copy" "$file"
    echo "Wrote $file from $1" >&2
}

print_log() {
    sed -e "s|$copy|$file|" -e 's/ (from CXXFLAGS)//' "$log"
}

exit_with_compile_error() {
    echo "$file must compile alone as C++98: POJ has GCC 4.4 and Visual C++ 2008." >&2
    exit 1
}

# run_check NAME=VALUE...: exits unless the verdict is AC. The tool reads these variables only from
# its arguments, so an exported one has no effect. A slightly inadmissible heuristic fails on
# one board in hundreds, so the time budget lets a fast program finish all 2,000 on a busy machine.
run_check() {
    set -- CXX="$CXX" FAILED_INPUT="$build/failed.in" TIME_BUDGET=60 "$@"
    if ! "$build/check" "$@" >"$log"; then
        print_log >&2
        if grep -q '^CE ' "$log"; then
            exit_with_compile_error
        fi
        exit 1
    fi
}

test_judge_file() {
    # shellcheck disable=SC2086 # CXX and flags are lists of words
    if ! $CXX -DONLINE_JUDGE $flags "$copy" -o "$temporary_directory/main" >"$log" 2>&1; then
        print_log | head -n 20 >&2
        exit_with_compile_error
    fi
    sh scripts/make/run_judge_cases.sh "$temporary_directory/main" "$judge" >&2
}

# Only the first query of a process uses the heuristic, so a judge's few cases cannot test it.
test_heuristic_once() {
    if ! "$has_tested_heuristic"; then
        echo 'Testing the heuristic of solution.cpp, with a process for each board' >&2
        run_check PROGRAM=solution.cpp CXXFLAGS=-O2
        has_tested_heuristic=true
    fi
}

for judge; do
    file=$build/$judge.cpp
    if [ -f "scripts/judges/$judge.cpp" ]; then
        write_submission "scripts/judges/$judge.cpp"
        test_judge_file
        test_heuristic_once
    else
        write_submission "$program_source"
        run_check PROGRAM="$copy" JUDGE="$judge" CXXFLAGS="$flags" LARGE_BATCH=1000
        print_log >&2
    fi
    "$RUNNER" size "$file" "$judge" >&2
    echo "Submit $file"
done
