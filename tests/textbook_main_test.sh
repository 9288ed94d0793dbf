# scripts/textbook.cpp: the input of the short submission.
. tests/lib/assertions.sh

test_boards_are_read_until_eof() {
    run_with_input '1 2 3 4 8 5 7 x 6\n123456780\n2 1 3\n4 5 6\n7 8 X' "$build/textbook"
    assert_success urd '' unsolvable
}

test_byte_order_mark_and_punctuation_are_skipped() {
    run_with_input '\0357\0273\0277[[1,2,3],[4,8,5],[7,0,6]]\r\n\0032' "$build/textbook"
    assert_success urd
}

test_bad_board_is_an_error_and_loses_no_earlier_answer() {
    for row in '1234567x7 1234567x8' 123; do
        run_with_input "1234567x8\n$row\n" "$build/textbook"
        assert_status 1
        assert_stdout r
        assert_stderr "not an 8-puzzle board: ${row% *}"
    done
}
