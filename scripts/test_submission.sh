#!/bin/sh
# test_submission.sh FILE CASE_DIRECTORY COMPILER...: compiles FILE alone as C++98, and runs the
# cases. A directory with no cases passes.
set -eu
file=$1 case_directory=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT QUIT TERM
cp "$file" "$scratch/main.cpp"
if ! "$@" -std=c++98 -pedantic-errors -Wno-long-long "$scratch/main.cpp" -o "$scratch/main" 2>"$scratch/log"; then
    sed "s|$scratch/main.cpp|$file|; 20q" "$scratch/log" >&2
    echo "$file does not compile as C++98. It must: POJ has GCC 4.4 and Visual C++ 2008." >&2
    exit 1
fi
sh "$(dirname "$0")/run_cases.sh" "$scratch/main" "$case_directory" >&2 || [ $? = 3 ]
