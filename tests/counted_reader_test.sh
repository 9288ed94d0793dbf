# The reader of the judges whose input starts with a count.
. tests/lib/assertions.sh

run_lightoj1139() {
    run_with_input "$1" "$build/judges/lightoj1139"
}

# assert_invalid_count INPUT LINE_NUMBER TOKENS
assert_invalid_count() {
    run_lightoj1139 "$1"
    assert_error 1 "line $2: expected the number of cases, alone on a line; read \"$3\""
}

# assert_error_after_one_case INPUT MESSAGE
assert_error_after_one_case() {
    run_lightoj1139 "$1"
    assert_status 1
    assert_stdout 'Case 1: 1'
    assert_stderr "$2"
}

test_first_line_must_be_a_count() {
    assert_invalid_count '' 1 ''
    assert_invalid_count '\n1 2 3\n4 5 6\n7 0 8\n' 2 123
    assert_invalid_count '123456708\n' 1 123456708
    assert_invalid_count '1２\n123456708\n' 1 1２
    assert_invalid_count '１2\n123456708\n' 1 １2
    assert_invalid_count 'two\n123456708\n' 1 two
}

test_count_may_be_zero() {
    run_lightoj1139 '0\n'
    assert_success
}

test_count_may_have_no_break_spaces() {
    run_lightoj1139 '\0302\02401\0302\0240\n123456708\n'
    assert_success 'Case 1: 1'
}

test_reading_stops_after_the_last_case() {
    run_lightoj1139 '1\n123456708\n123456780\n'
    assert_success 'Case 1: 1'
}

test_count_above_the_number_of_boards_is_an_error() {
    assert_error_after_one_case '19\n123456708\n' \
        'line 3: the count is 19, but the input ends in case 2; read ""'
}

test_count_may_be_utf16() {
    assert_error_after_one_case '\0377\03761\00000\0000\n\0000123456708\n' \
        'line 3: the count is 10, but the input ends in case 2; read ""'
}

test_count_without_a_board_is_an_error() {
    run_lightoj1139 '1\n'
    assert_error 1 'line 2: expected a board; read ""'
}

test_error_has_its_line_number_with_any_line_end() {
    message='line 4: expected the tiles 1 to 8 and one blank, in ASCII; read "123456707"'
    assert_error_after_one_case '\0357\0273\0277\r\n2 \r\n123456708\r\n123456707\r\n' "$message"
    assert_error_after_one_case '\r2\r123456708\r123456707\r' "$message"
}

test_failed_read_is_an_error() {
    run_without_stdin "$build/judges/lightoj1139"
    assert_error 1 'line 1: cannot read the input; read ""'
}
