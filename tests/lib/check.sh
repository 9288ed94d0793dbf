# Sourced by the suites of the check tool.
. tests/lib/cases.sh

# run_check NAME=VALUE...: by default, runs only the cases in $cases. MEMORY leaves room for a
# sanitized tool, whose heap counts as the program's.
run_check() {
    run_command "$build/check" CASES="$cases" FAILED_INPUT="$scratch/failed.in" BOARDS=0 \
        MEMORY=500 CXX="$CXX" CXXFLAGS=-O2 "$@"
}

# assert_verdict VERDICT: the overall verdict, and the exit status that goes with it.
assert_verdict() {
    assert_equal "$(sed -n '$s/.*: //p' "$scratch/stdout")" "$1"
    if [ "$1" = AC ]; then
        assert_status 0
    else
        assert_status 1
    fi
}

# assert_report LINE...: all of stdout above the measurements.
assert_report() {
    sed '/^Maximum per run/,$d' "$scratch/stdout" >"$scratch/report"
    assert_file_lines "$scratch/report" "$@"
}

# assert_shortest_failure TEXT: the line above the verdict.
assert_shortest_failure() {
    assert_equal "$(tail -n 2 "$scratch/stdout" | head -n 1)" "Shortest failing board: $1"
}

wait_for_file() {
    attempt_count=0
    until [ -e "$1" ]; do
        attempt_count=$((attempt_count + 1))
        [ "$attempt_count" -le 600 ] || fail_test "$1 does not exist after 60 s"
        sleep 0.1
    done
}
