# build/checker.
. tests/lib/assertions.sh

# run_checker INPUT OUTPUT: both take printf escapes.
run_checker() {
    printf '%b' "$1" >"$scratch/boards"
    printf '%b' "$2" >"$scratch/answers"
    run_command "$build/checker" "$scratch/boards" "$scratch/answers"
}

assert_accepted() {
    run_checker "$1" "$2"
    assert_error 0 ok
}

# assert_report MESSAGE BOARD EXPECTED ACTUAL
assert_report() {
    assert_error 1 "$1" "  board     $2" "  expected  \"$3\"" "  actual    \"$4\""
}

# assert_rejected ANSWER CAUSE, for a board that `urd` solves
assert_rejected() {
    run_checker 1234857x6 "$1\n"
    assert_report "line 1: $2" 1234857x6 urd "$1"
}

test_any_optimal_path_is_accepted() {
    assert_accepted '1234x8765\n1234x8765\n' 'druldr\nrdlurd\n'
}

test_spaces_line_ends_and_a_byte_order_mark_are_ignored() {
    assert_accepted '12345678x 21345678x' '\r\nunsolvable \r\n'
    assert_accepted 1234567x8 'r\n\n'
    assert_accepted 1234567x8 ' r\n'
    assert_accepted 1234567x8 '\0357\0273\0277r\n'
}

test_solved_last_board_needs_no_line() {
    assert_accepted '1234567x8 12345678x' 'r\n'
}

test_wrong_answers_get_their_cause() {
    lengths='(length 3, optimal 3)'
    judges='poj1077, hdu1043, zoj1217'
    first_suboptimal='move 2 (l) is the first suboptimal move'
    assert_rejected drd "move 1 (d) is illegal $lengths"
    assert_rejected ull "move 3 (l) is illegal $lengths"
    assert_rejected uld "the path ends at 123745x86; $first_suboptimal $lengths"
    assert_rejected ur 'the path ends at 12345x786 (length 2, optimal 3)'
    assert_rejected uRd "move 2 (R) is not u, d, l or r $lengths"
    assert_rejected udurd "a legal but longer path (length 5, optimal 3), accepted by $judges"
    assert_rejected unsolvable 'the board is solvable'
    assert_rejected '' 'the answer is missing'
}

test_unsolvable_board_needs_a_line() {
    run_checker '1234567x8 2134567x8' 'r\n'
    assert_report 'line 2: the answer is missing' 2134567x8 unsolvable ''
}

test_unprintable_bytes_are_escaped() {
    run_checker 1234857x6 'u\0000d\0377\n'
    assert_report 'line 1: move 2 (\x00) is not u, d, l or r (length 4, optimal 3)' \
        1234857x6 urd 'u\x00d\xff'
}

test_solved_board_needs_an_empty_line() {
    message='line 1: the board is solved, so the answer is an empty line'
    for answer in r Board: unsolvable; do
        run_checker '12345678x 1234567x8' "$answer\n"
        assert_report "$message" 12345678x '' "$answer"
    done
}

test_wrong_answer_takes_precedence_over_a_suboptimal_path() {
    run_checker '1234567x8 2134567x8' 'udr\nr\nr\n'
    assert_report 'line 2: the board is unsolvable' 2134567x8 unsolvable r
}

test_extra_line_takes_precedence_over_a_suboptimal_path() {
    run_checker 1234567x8 'udr\n\nr\n'
    assert_error 1 'output after the last answer: r'
}

test_answer_file_is_not_read() {
    echo 1234567x8 >"$scratch/boards"
    echo r >"$scratch/answers"
    run_command "$build/checker" "$scratch/boards" "$scratch/answers" "$scratch/missing"
    assert_error 0 ok
}

test_bad_input_has_status_3() {
    run_checker 123 ''
    assert_error 3 'bad input: line 1: expected the tiles 1 to 8 and one blank; read "123"'
}

test_unreadable_output_has_status_3() {
    echo 12345678x >"$scratch/boards"
    run_command "$build/checker" "$scratch/boards" "$scratch"
    assert_error 3 "cannot read $scratch: it is a directory"
    run_command "$build/checker" "$scratch/boards" "$scratch/missing"
    assert_error 3 "cannot open $scratch/missing"
}
