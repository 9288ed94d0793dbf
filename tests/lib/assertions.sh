# Sourced by every suite: runs a command, and asserts on its status and output.
export build="${build:?}" solution="${solution:?}" scratch="${scratch:?}"

# run_command COMMAND...: records the status, stdout and stderr for the assertions.
run_command() {
    last_command=$*
    status=0
    "$@" >"$scratch/stdout" 2>"$scratch/stderr" || status=$?
    cat "$scratch/stdout" "$scratch/stderr" >"$scratch/output"
}

# run_with_input TEXT COMMAND...: TEXT takes printf escapes.
run_with_input() {
    printf '%b' "$1" >"$scratch/stdin"
    shift
    run_command "$@" <"$scratch/stdin"
}

run_without_stdin() {
    run_command sh -c '"$@" <&-' sh "$@"
}

run_without_stdout() {
    run_command sh -c '"$@" >&-' sh "$@"
}

fail_test() {
    printf 'assertion failed: %s\n' "$1"
    if [ -f "$scratch/output" ]; then
        printf 'after: %s\n' "$last_command"
        cat "$scratch/output"
    fi
    exit 1
}

skip_test() {
    echo "$1"
    exit 77
}

require_command() {
    command -v "$1" >/dev/null || skip_test "$1 is not installed"
}

assert_status() {
    [ "$status" -eq "$1" ] || fail_test "expected status $1, got $status"
}

# assert_equal ACTUAL EXPECTED
assert_equal() {
    [ "$1" = "$2" ] || fail_test "expected '$2', got '$1'"
}

# assert_between ACTUAL MIN MAX: the numbers may have fractions.
assert_between() {
    awk -v actual="$1" -v min="$2" -v max="$3" 'BEGIN { exit !(min <= actual && actual <= max) }' ||
        fail_test "expected a number from $2 to $3, got '$1'"
}

assert_same_file() {
    diff -u "$1" "$2" || fail_test "$2 differs from $1"
}

# assert_file_lines FILE LINE...: without a LINE, FILE must be empty.
assert_file_lines() {
    actual_file=$1
    shift
    for line; do
        printf '%s\n' "$line"
    done >"$scratch/expected"
    assert_same_file "$scratch/expected" "$actual_file"
}

assert_stdout() {
    assert_file_lines "$scratch/stdout" "$@"
}

assert_stderr() {
    assert_file_lines "$scratch/stderr" "$@"
}

# assert_success LINE...: the whole of stdout, with status 0 and an empty stderr.
assert_success() {
    assert_status 0
    assert_stdout "$@"
    assert_file_lines "$scratch/stderr"
}

# assert_error STATUS LINE...: the whole of stderr, with an empty stdout.
assert_error() {
    assert_status "$1"
    shift
    assert_stderr "$@"
    assert_file_lines "$scratch/stdout"
}

assert_last_line() {
    assert_equal "$(tail -n 1 "$scratch/stdout")" "$1"
}

# The output is stdout followed by stderr.
assert_output_contains() {
    grep -qF -e "$1" "$scratch/output" || fail_test "expected '$1' in the output"
}

assert_output_lacks() {
    if grep -qF -e "$1" "$scratch/output"; then
        fail_test "expected no '$1' in the output"
    fi
}

# assert_output_line REGEX: a whole line must match the basic regular expression.
assert_output_line() {
    grep -qx -e "$1" "$scratch/output" || fail_test "expected a line that matches '$1'"
}

assert_max_line_count() {
    assert_between $(($(wc -l <"$scratch/output"))) 1 "$1"
}
