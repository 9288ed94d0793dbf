# scripts/run_cases.sh: what it passes, and its reports.
. tests/lib/cases.sh

# run_cases PROGRAM [TIMEOUT]
run_cases() {
    run_command sh scripts/run_cases.sh "$1" "$cases" ${2:+"$2"}
}

# run_fixed_output TEXT: runs a program that prints TEXT, which takes printf escapes.
run_fixed_output() {
    printf '%b' "$1" >"$scratch/fixed_output"
    run_cases 'sh tests/faulty/fixed_output.sh'
}

write_two_move_case() {
    write_case a 123456x78 'rr\n'
}

write_30_board_case() {
    mkdir "$cases"
    head -n 30 "$build/all_boards/boards.in" >"$cases/a.in"
    head -n 30 "$build/all_boards/boards.out" >"$cases/a.out"
}

assert_passed() {
    assert_status 0
    assert_stdout "$cases: 1 passed, 0 failed"
}

# assert_report LINE...: the lines between the case's name and the summary.
assert_report() {
    assert_status 1
    assert_stdout "FAIL $cases/a" "$@" "$cases: 0 passed, 1 failed"
}

# assert_two_move_report ACTUAL LINE...
assert_two_move_report() {
    actual=$1
    shift
    assert_report \
        '  input     1: "123456x78"' \
        '  expected  1: "rr"' \
        "  actual    1: \"$actual\"" \
        "$@"
}

# assert_stopped CAUSE: the first of two cases failed, and the second was skipped.
assert_stopped() {
    assert_status 1
    assert_output_line "  $1"
    assert_last_line "$cases: 0 passed, 1 failed, 1 skipped"
    assert_max_line_count 12
}

test_expected_file_may_be_saved_by_any_editor() {
    for saved in \
        'rr' \
        'rr \t\n' \
        'rr\r\n' \
        'rr\n\n' \
        '\0357\0273\0277rr \r\n' \
        '\0377\0376r\0000r\0000\r\0000\n\0000'; do
        write_case a 123456x78 "$saved"
        run_cases "$solution"
        assert_passed
    done
}

# The UTF-8 of 结 shares a byte with the byte order mark.
test_expected_file_may_hold_any_text() {
    write_case a 123456x78 '结果\n'
    run_fixed_output '结果\n'
    assert_passed
}

test_crlf_output_passes() {
    write_two_move_case
    run_fixed_output 'rr\r\n'
    assert_passed
}

test_quick_run_prints_no_progress() {
    write_two_move_case
    run_cases "$solution"
    assert_success "$cases: 1 passed, 0 failed"
}

test_large_stderr_and_files_pass() {
    write_two_move_case
    run_cases 'sh tests/programs/large_stderr.sh'
    assert_passed
}

test_illegal_path_is_explained() {
    write_two_move_case
    run_fixed_output 'lll\n'
    assert_two_move_report lll '  WA: move 1 (l) is illegal (length 3, optimal 2)'
}

test_longer_path_is_suboptimal() {
    write_two_move_case
    run_fixed_output 'udrr\n'
    cause='a legal but longer path (length 4, optimal 2), accepted by poj1077, hdu1043, zoj1217'
    assert_two_move_report udrr "  suboptimal: $cause"
}

test_failure_after_the_answer_is_re() {
    write_two_move_case
    run_cases 'sh tests/faulty/failure_after_answer.sh'
    assert_two_move_report rr '  RE: exit status 1'
}

test_report_shows_both_ends_of_stderr() {
    write_two_move_case
    run_cases 'sh tests/faulty/long_stderr.sh'
    assert_status 1
    assert_output_line '  stderr    line 2'
    assert_output_line '  stderr    line 10000'
    assert_max_line_count 12
}

test_trailing_space_fails() {
    write_two_move_case
    run_fixed_output 'rr \n'
    assert_two_move_report 'rr ' '  WA: move 3 ( ) is not u, d, l or r (length 3, optimal 2)'
}

test_missing_last_newline_fails() {
    write_two_move_case
    run_fixed_output rr
    assert_two_move_report 'rr<no newline>'
}

test_unprintable_bytes_are_escaped() {
    write_two_move_case
    run_fixed_output 'r\r\0000r\n'
    assert_two_move_report 'r\x0d\x00r' \
        '  WA: move 2 (\x0d) is not u, d, l or r (length 4, optimal 2)'
}

test_long_line_is_truncated() {
    write_two_move_case
    run_fixed_output "$(printf %0999d 0)\n"
    assert_two_move_report "$(printf %060d 0)..." \
        '  WA: move 1 (0) is not u, d, l or r (length 999, optimal 2)'
}

test_extra_empty_line_fails() {
    write_two_move_case
    run_fixed_output 'rr\n\n'
    assert_report \
        '  input     1: "123456x78"' \
        '  expected  (no line)' \
        '  actual    2: ""'
}

test_other_tie_break_points_to_make_check() {
    write_case a 1234x8765 druldr
    run_fixed_output 'rdlurd\n'
    assert_report \
        '  input     1: "1234x8765"' \
        '  expected  1: "druldr"' \
        '  actual    1: "rdlurd"' \
        '  WA: another optimal path (length 6, optimal 6); the tie-break is u < d < l < r' \
        "  \`make check PROGRAM=solution.cpp\` accepts any optimal path"
}

test_other_optimal_path_in_the_expected_file_is_explained() {
    write_case a 1234x8765 rdlurd
    run_cases "$solution"
    assert_status 1
    assert_output_line '  WA: the path in the .out file is optimal, but not first in u < d < l < r'
}

test_wrong_expected_file_is_explained() {
    write_case a 1234x8765 uddruldr
    run_cases "$solution"
    assert_status 1
    assert_output_line '  WA: the .out file is wrong'
}

test_solved_board_needs_an_empty_line() {
    for saved in '' '\n\n'; do
        write_case a 12345678x "$saved"
        run_cases "$solution"
        assert_passed
        run_fixed_output ''
        assert_report \
            '  input     1: "12345678x"' \
            '  expected  1: ""' \
            '  actual    (no line)'
    done
}

test_solved_last_board_of_uva652_needs_an_empty_line() {
    write_case a '2\n1234567x8 12345678x' 'r\n\n\n\n'
    run_cases "$build/judges/uva652"
    assert_passed
    run_fixed_output 'r\n\n'
    assert_status 1
    assert_output_line '  expected  3: ""'
    assert_max_line_count 9
}

test_long_case_shows_only_the_differing_lines() {
    write_30_board_case
    run_fixed_output "$(sed -e '2s/.*/u/' -e '4s/.*/d/' "$cases/a.out")\n"
    cause='the path ends at 1234x6758; move 1 (u) is the first suboptimal move'
    assert_report \
        '  input     2: "1234567x8"' \
        '            4: "1234568x7"' \
        '  expected  2: "r"' \
        '            4: "unsolvable"' \
        '  actual    2: "u"' \
        '            4: "d"' \
        "  WA: $cause (length 1, optimal 1)"
}

test_one_board_solver_is_told_to_read_until_eof() {
    write_30_board_case
    run_cases 'sh tests/faulty/first_board.sh'
    assert_status 1
    assert_output_contains 'after 1 of 30 boards; this stage needs the solver to read until EOF'
}

test_slow_answers_restart_the_timeout_and_show_progress() {
    write_case fast "$(yes 12345678x | head -n 100)"
    yes '' | head -n 100 >"$cases/fast.out"
    write_case slow "$(yes 1234567x8 | head -n 30)" "$(yes r | head -n 30)"
    run_cases 'sh tests/programs/slow_answers.sh' 1.5
    assert_status 0
    assert_output_line "$cases: 1[0-3][0-9] of 130 lines of output after [0-9]* s"
    assert_max_line_count 4
}

test_program_that_never_exits_is_killed() {
    write_one_move_case
    write_case second 1234567x8 r
    start_process_log
    run_cases 'sh tests/faulty/sleep_with_orphan.sh' 1
    assert_stopped 'TLE: no exit and no new answer in 1 s of wall-clock time'
    assert_process_was_killed
}

test_infinite_loop_is_tle() {
    write_one_move_case
    write_case second 1234567x8 r
    run_cases 'sh tests/faulty/infinite_loop.sh' 0.2
    assert_stopped 'TLE: no exit and no new answer in 0.2 s of wall-clock time'
}

test_slow_infinite_output_is_tle() {
    write_one_move_case
    write_case second 1234567x8 r
    run_cases 'sh tests/faulty/slow_infinite_stdout.sh' 1
    assert_stopped 'TLE: no exit and no new answer in 1 s of wall-clock time'
}

test_fast_infinite_output_is_ole() {
    write_one_move_case
    write_case second 1234567x8 r
    run_cases 'sh tests/faulty/infinite_stdout.sh'
    assert_stopped 'OLE: stdout exceeds 100064 bytes'
}

test_unpaired_files_fail() {
    mkdir "$cases"
    touch "$cases/a.in" "$cases/b.out" "$cases/b.in.txt"
    run_cases "$solution"
    assert_status 1
    assert_stdout \
        "FAIL $cases/a.in is unpaired: a case is NAME.in and NAME.out" \
        "FAIL $cases/b.out is unpaired: a case is NAME.in and NAME.out" \
        "FAIL $cases/b.in.txt is unpaired: a case is NAME.in and NAME.out"
}

test_directory_without_cases_has_status_3() {
    mkdir "$cases"
    run_cases "$solution"
    assert_status 3
    assert_stdout "$cases: no cases"
}

test_nonzero_exit_status_fails_a_board_in_its_own_process() {
    run_command "$RUNNER" single 'sh tests/faulty/failure_after_answer.sh' 3 20 stage
    assert_status 1
    assert_output_line 'FAIL random board 1 of 3, one per process'
    assert_last_line '  RE: exit status 1'
}

test_runner_prints_its_usage() {
    run_command "$RUNNER" cases
    assert_status 2
    assert_output_line 'usage: runner cases PROGRAM CASE_DIRECTORY TIMEOUT RESULT_DIRECTORY'
}
