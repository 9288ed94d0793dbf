# The check tool: its variables, and the boards that they select.
. tests/lib/check.sh

test_default_is_2000_random_boards() {
    write_one_move_case
    run_check PROGRAM="$solution" BOARDS= TIME_BUDGET=999
    assert_verdict AC
    assert_output_contains '2001 AC, including 2000 random boards'
}

test_exhausted_time_budget_still_runs_300_distinct_boards() {
    write_one_move_case
    run_check PROGRAM='sh tests/programs/log_boards.sh' BOARDS= TIME_BUDGET=0
    assert_output_contains '301 AC, including 300 random boards'
    sed -n 2,301p "$scratch/boards.log" | sort -u >"$scratch/distinct"
    assert_equal "$(grep -c . "$scratch/distinct")" 300
    assert_equal "$(tr 1-8 . <"$scratch/distinct" | sort -u | grep -c x)" 9
    assert_equal "$("$solution" <"$scratch/distinct" | grep -c unsolvable)" 30
}

test_explicit_count_ignores_the_time_budget() {
    write_one_move_case
    run_check PROGRAM="$solution" BOARDS=301 TIME_BUDGET=0
    assert_output_contains '302 AC, including 301 random boards'
}

test_another_seed_selects_other_boards() {
    write_one_move_case
    run_check PROGRAM='sh tests/programs/log_boards.sh' BOARDS=1 SEED=1
    run_check PROGRAM='sh tests/programs/log_boards.sh' BOARDS=1 SEED=2
    # Each check has the fixed case and 101 random boards.
    assert_between "$(sort -u "$scratch/boards.log" | grep -c .)" 200 203
}

test_invalid_numbers_are_errors() {
    run_check PROGRAM="$solution" BOARDS=many
    assert_error 2 'BOARDS must be an integer from 0 to 999999999, not "many"'
    run_check PROGRAM="$solution" TIMEOUT=0
    assert_error 2 'TIMEOUT must be a number from 0.001 to 999999999, not "0"'
    run_check PROGRAM="$solution" MEMORY=64M
    assert_error 2 'MEMORY must be a number from 1 to 999999999, not "64M"'
}

test_judge_must_be_one_row_of_the_table() {
    names='poj1077, hdu1043, zoj1217, acwing179'
    for judge in acwing845 'hdu1043 zoj1217'; do
        run_check PROGRAM="$solution" JUDGE="$judge"
        assert_error 2 "JUDGE must be one judge with the format of POJ 1077 ($names), not $judge"
    done
}

test_program_is_required() {
    run_check
    assert_error 2 'usage: make check PROGRAM=FILE_OR_COMMAND [JUDGE=NAME]'
}

test_missing_case_directory_is_an_error() {
    run_check PROGRAM="$solution"
    assert_error 2 "cannot open the directory $cases: No such file or directory"
}

test_directory_without_cases_is_an_error() {
    write_case .hidden 12345678x
    run_check PROGRAM="$solution"
    assert_error 2 "$cases has no NAME.in file"
}

test_invalid_case_is_an_error() {
    write_case short '\n123\n'
    run_check PROGRAM="$solution"
    assert_error 2 "$cases/short.in: line 2: expected the tiles 1 to 8 and one blank; read \"123\""
}

test_tilde_is_the_home_directory() {
    write_one_move_case
    cp tests/programs/one_move.cpp "$scratch"
    export HOME="$scratch"
    run_check 'PROGRAM=~/one_move.cpp' 'CASES=~/cases'
    assert_verdict AC
}

test_missing_command_cannot_start() {
    write_one_move_case
    run_check PROGRAM=./nowhere
    assert_status 2
    assert_output_line 'cannot start ./nowhere'
    assert_max_line_count 2
}

test_shell_command_without_execute_permission_cannot_start() {
    write_one_move_case
    touch "$scratch/notes.txt"
    run_check PROGRAM="$scratch/notes.txt --quiet"
    assert_status 2
    assert_output_line "cannot start $scratch/notes.txt --quiet"
    assert_output_contains 'Permission denied'
}

test_file_without_execute_permission_cannot_start() {
    write_one_move_case
    touch "$scratch/notes.txt"
    run_check PROGRAM="$scratch/notes.txt"
    assert_error 2 "cannot start $scratch/notes.txt: Permission denied"
}

test_executable_may_have_a_space_in_its_name() {
    write_one_move_case
    cp "$solution" "$scratch/my solution"
    run_check PROGRAM="$scratch/my solution"
    assert_verdict AC
}
