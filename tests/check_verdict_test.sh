# The check tool: the verdict and the report that each kind of faulty program gets.
. tests/lib/check.sh
batch_passed='Optional: many boards in one run pass too, as hdu1043, zoj1217 require'

# write_two_cases: an unsolvable board without a newline, and a board with a double space.
write_two_cases() {
    write_case 1 21345678x
    write_case 2 '1  2 3 4 5 6 7 x 8\n'
}

test_correct_program_gets_a_summary() {
    write_two_cases
    run_check PROGRAM="$solution" BOARDS=3 SEED=abc
    assert_report \
        "$batch_passed" \
        '5 AC, including 3 random boards with SEED=abc'
    assert_output_line 'Maximum per run: [0-9.]* s of CPU time, [0-9.]* MB'
    assert_last_line "$solution: AC"
    assert_max_line_count 5
    assert_status 0
}

test_prompt_is_wa() {
    write_one_move_case
    run_check PROGRAM='sh tests/faulty/prompt.sh'
    assert_verdict WA
    assert_output_contains 'line 1: move 1 (E) is not u, d, l or r'
}

test_report_of_many_failures_is_truncated() {
    run_check PROGRAM='sh tests/faulty/prompt.sh' CASES=tests/cases
    assert_verdict WA
    assert_equal "$(grep -c '^WA tests/cases/' "$scratch/stdout")" 7
    assert_max_line_count 24
}

test_abort_is_re() {
    write_one_move_case
    run_check PROGRAM=tests/faulty/abort.cpp
    assert_verdict RE
    assert_output_line '  SIGABRT'
}

test_signal_in_a_shell_command_is_named() {
    write_one_move_case
    run_check PROGRAM='sh tests/faulty/segmentation_fault.sh; exit'
    assert_verdict RE
    assert_output_line '  SIGSEGV'
}

test_exit_status_from_126_is_plain_re_for_an_executable() {
    write_one_move_case
    for exit_status in 126 127 139 152; do
        run_check PROGRAM=tests/faulty/exit_status.cpp CXXFLAGS="-DEXIT_STATUS=$exit_status"
        assert_verdict RE
        assert_output_line "  exit status $exit_status"
    done
}

test_only_the_first_crash_shows_both_ends_of_stderr() {
    write_two_cases
    run_check PROGRAM='sh tests/faulty/long_stderr.sh' BOARDS=5
    assert_verdict RE
    assert_report \
        "RE $cases/1.in" \
        '  exit status 3' \
        "  stderr    \\x1b$(printf %0196d 0)..." \
        '  stderr    line 2' \
        '  stderr    ...' \
        '  stderr    line 9998' \
        '  stderr    line 9999' \
        '  stderr    line 10000' \
        '  input     21345678x' \
        "RE $cases/2.in" \
        '2 RE, including 0 random boards with SEED=1'
}

test_first_failure_is_the_overall_verdict() {
    write_two_cases
    run_check PROGRAM='sh tests/faulty/crash_if_unsolvable.sh'
    assert_verdict RE
    assert_output_contains '1 WA, 1 RE, including'
}

test_infinite_stderr_is_ole() {
    write_one_move_case
    run_check PROGRAM='sh tests/faulty/infinite_stderr.sh'
    assert_verdict OLE
    assert_output_contains 'stderr exceeds 10000000 bytes'
}

test_infinite_stdout_is_ole_and_leaves_the_next_run_intact() {
    write_two_cases
    run_check PROGRAM='sh tests/faulty/infinite_stdout_if_unsolvable.sh'
    assert_verdict OLE
    assert_report \
        "OLE $cases/1.in" \
        '  stdout exceeds 10000000 bytes' \
        '  input     21345678x' \
        '1 AC, 1 OLE, including 0 random boards with SEED=1'
}

test_one_board_program_passes_judges_with_one_board() {
    write_two_cases
    for judge in '' poj1077 acwing179; do
        run_check PROGRAM='sh tests/faulty/first_board.sh' BOARDS=1 JUDGE="$judge"
        assert_verdict AC
        assert_report \
            'Optional: many boards in one run give WA, which matters only on hdu1043, zoj1217' \
            '3 AC, including 1 random boards with SEED=1'
    done
}

test_one_board_program_fails_judges_with_many_boards() {
    write_two_cases
    for judge in hdu1043 zoj1217; do
        run_check PROGRAM='sh tests/faulty/first_board.sh' JUDGE="$judge"
        assert_verdict WA
        assert_report \
            'WA many boards in one run' \
            '  line 2: the answer is missing' \
            '  board     1234567x8' \
            '  expected  "r"' \
            '  actual    ""' \
            "  input     saved as $scratch/failed.in" \
            '2 AC, 1 WA, including 0 random boards with SEED=1'
        assert_file_lines "$scratch/failed.in" 21345678x '1  2 3 4 5 6 7 x 8'
    done
}

test_run_of_many_boards_has_100_random_ones() {
    write_one_move_case
    run_check PROGRAM='sh tests/faulty/first_20_boards.sh' JUDGE=hdu1043 BOARDS=1
    assert_verdict WA
    assert_output_contains 'line 21: the answer is missing'
    assert_equal "$(grep -c . "$scratch/failed.in")" 101
}

test_suboptimal_path_passes_poj1077() {
    write_two_cases
    run_check PROGRAM='sh tests/faulty/suboptimal_path.sh' JUDGE=poj1077
    assert_verdict AC
    cause='a legal but longer path (length 3, optimal 1), accepted by poj1077, hdu1043, zoj1217'
    assert_report \
        "suboptimal $cases/2.in" \
        "  line 1: $cause" \
        '  board     1234567x8' \
        '  expected  "r"' \
        '  actual    "rlr"' \
        '  input     1  2 3 4 5 6 7 x 8' \
        "$batch_passed" \
        '1 AC, 1 suboptimal, including 0 random boards with SEED=1'
}

test_suboptimal_path_passes_judges_with_many_boards() {
    write_two_cases
    for judge in hdu1043 zoj1217; do
        run_check PROGRAM='sh tests/faulty/suboptimal_path.sh' JUDGE="$judge"
        assert_verdict AC
        assert_output_line '1 AC, 2 suboptimal, including 0 random boards with SEED=1'
        assert_equal "$(grep -c '^suboptimal' "$scratch/stdout")" 1
    done
}

test_suboptimal_path_fails_on_acwing179_and_by_default() {
    write_two_cases
    for judge in acwing179 ''; do
        run_check PROGRAM='sh tests/faulty/suboptimal_path.sh' JUDGE="$judge"
        assert_verdict suboptimal
        assert_output_line '1 AC, 1 suboptimal, including 0 random boards with SEED=1'
    done
}

test_wa_is_found_after_suboptimal_paths() {
    write_two_cases
    run_check PROGRAM='sh tests/faulty/suboptimal_then_wrong.sh' BOARDS=300 JUDGE=poj1077
    assert_verdict WA
    assert_output_line 'WA random board 11 of 300'
    assert_output_line '  line 1: the board is solvable'
    assert_output_line '  expected  "drrdluruldrdluldrrullurrdd"'
    assert_output_line '  input     x 2 7 4 3 8 5 6 1'
    assert_output_line '10 AC, 2 suboptimal, 1 WA, including 11 random boards with SEED=1'
}

test_crash_on_a_random_board_is_reported() {
    write_one_move_case
    run_check PROGRAM='sh tests/faulty/crash_on_other_boards.sh' BOARDS=1
    assert_verdict RE
    assert_output_line 'RE random board 1 of 1'
    assert_output_line '  exit status 3'
}

test_suboptimal_path_on_a_random_board_is_reported() {
    write_one_move_case
    run_check PROGRAM='sh tests/faulty/suboptimal_on_other_boards.sh' BOARDS=1
    assert_verdict suboptimal
    assert_output_line 'suboptimal random board 1 of 1'
    assert_output_lacks Optional
}

test_two_reports_save_their_inputs_in_two_files() {
    write_case 1 '123\n456\n7x8\n'
    write_case 2 'x23\n156\n478\n'
    run_check PROGRAM='sh tests/faulty/suboptimal_then_wrong.sh'
    assert_output_line "  input     saved as $scratch/failed.in"
    assert_output_line "  input     saved as $scratch/failed2.in"
    assert_same_file "$cases/1.in" "$scratch/failed.in"
    assert_same_file "$cases/2.in" "$scratch/failed2.in"
}

test_shortest_failing_board_ends_the_summary() {
    write_case 1 21345678x
    write_case 2 8672543x1
    write_case 3 123456x78
    write_case 4 1234857x6
    run_check PROGRAM='sh tests/faulty/prompt.sh'
    assert_shortest_failure '1 2 3 4 5 6 x 7 8 (WA; expected "rr")'
}

test_crash_on_an_unsolvable_board_is_a_failing_board() {
    write_case 1 21345678x
    run_check PROGRAM='sh tests/faulty/crash_if_unsolvable.sh'
    assert_shortest_failure '2 1 3 4 5 6 7 8 x (RE; expected "unsolvable")'
}

test_suboptimal_path_is_a_failing_board_only_where_it_fails() {
    write_case 1 x23156478
    write_case 2 1234567x8
    run_check PROGRAM='sh tests/faulty/suboptimal_then_wrong.sh' JUDGE=acwing179
    assert_shortest_failure '1 2 3 4 5 6 7 x 8 (suboptimal; expected "r")'
    run_check PROGRAM='sh tests/faulty/suboptimal_then_wrong.sh' JUDGE=poj1077
    assert_shortest_failure 'x 2 3 1 5 6 4 7 8 (WA; expected "ddrr")'
}

test_shortest_failing_board_may_be_any_line_of_a_run() {
    write_case 1 1234567x8
    write_case 2 1234857x6
    write_case 3 123456x78
    run_check PROGRAM='sh tests/faulty/first_board.sh' JUDGE=hdu1043
    location='on line 3 of many boards in one run'
    assert_shortest_failure "1 2 3 4 5 6 x 7 8 (WA $location; expected \"rr\")"
}

test_crash_in_a_run_of_several_boards_names_no_board() {
    write_case 1 '1234567x8 123456x78'
    run_check PROGRAM='sh tests/faulty/segmentation_fault.sh'
    assert_verdict RE
    assert_output_lacks Shortest
}
