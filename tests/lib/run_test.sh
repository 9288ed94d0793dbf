#!/bin/sh
# run_test.sh SUITE FUNCTION: runs one test for run.sh, with a scratch directory of its own.
set -u
suite=$1
function_name=$2
# shellcheck source=scripts/lib/temporary_directory.sh
. scripts/lib/temporary_directory.sh
export scratch="$temporary_directory"
export TMPDIR="$scratch/tmp"
mkdir "$TMPDIR"
# shellcheck disable=SC3045 # dash, bash and BusyBox all have it
ulimit -t 60 # an infinite loop fails its test

# With -e, a failed set-up command fails the test.
case $suite in
*.cpp) "${build:?}/${suite%.cpp}" ;;
*) sh -euc ". $suite; $function_name" ;;
esac >"$scratch/test.log" 2>&1 </dev/null
status=$?

temporary_files=$(ls -A "$TMPDIR")
if [ -n "$temporary_files" ]; then
    echo "temporary files were not removed: $temporary_files" >>"$scratch/test.log"
    status=1
fi

case $status in
0) echo passed >>"${results_file:?}" ;;
77)
    echo skipped >>"$results_file"
    echo "SKIP $suite $function_name: $(cat "$scratch/test.log")"
    ;;
*)
    log=$(head -n 30 "$scratch/test.log" | cut -c 1-200)
    printf 'FAIL %s %s\n%s\n' "$suite" "$function_name" "$log"
    ;;
esac
