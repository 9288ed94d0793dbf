# The judges' own files, on input that a judge does not send.
. tests/lib/assertions.sh

# assert_earlier_answers JUDGE INPUT LINE...: INPUT is followed by a bad board.
assert_earlier_answers() {
    run_with_input "$2\n123456707\n" "$build/judges/$1"
    shift 2
    assert_status 1
    assert_stdout "$@"
    assert_output_contains 'expected the tiles 1 to 8 and one blank, in ASCII; read "123456707"'
}

test_bad_board_is_an_error_and_loses_no_earlier_answer() {
    assert_earlier_answers acwing845 123456708 1
    assert_earlier_answers luogu1379 283104765 4
    assert_earlier_answers lightoj1139 '2\n123456708' 'Case 1: 1'
    assert_earlier_answers uva652 '2\n123456708' r
    assert_earlier_answers hdu3567 '3\n12X453786 12345678X\n564178X23 7568X4123' \
        'Case 1: 2' dd 'Case 2: 8' urrulldr
}

test_hdu3567_start_without_a_goal_is_an_error() {
    run_with_input '1\n1234567X8\n' "$build/judges/hdu3567"
    assert_error 1 'line 3: the count is 1, but the input ends in case 1; read ""'
}

test_hdu3567_reports_an_unsolvable_pair() {
    run_with_input '1\n12345678X\n21345678X\n' "$build/judges/hdu3567"
    assert_success 'Case 1: -1' unsolvable
}
