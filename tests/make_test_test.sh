# `make test`, after edits that a student might make.
. tests/lib/project.sh

test_correct_solver_passes_every_stage() {
    enter_project_copy acwing845 hdu3567 lightoj1139 luogu1379 uva652
    run_make test
    assert_status 0
    assert_output_line 'tests/cases: [1-9][0-9]* passed, 0 failed'
    assert_equal "$(grep -c '^tests/judges/.*: [1-9] passed, 0 failed' "$scratch/stdout")" 5
    assert_output_line 'build/all_boards: 1 passed, 0 failed'
    assert_output_line 'random boards, one per process: 500 passed, 0 failed'
    assert_last_line 'build/textbook: 500 passed, 0 failed'
    assert_max_line_count 20
}

test_wrong_solver_fails_without_rebuilding_the_tools() {
    enter_project_copy
    touch "$scratch/before"
    break_every_answer
    run_make test
    assert_make_failure
    assert_output_line 'tests/cases: 0 passed, .* not shown)'
    run_command find build/runner build/all_boards/boards.in build/solution -newer "$scratch/before"
    assert_success build/solution
}

test_output_of_hundreds_of_compiler_errors_is_truncated() {
    enter_project_copy
    edit_file solution.cpp 's/int /integer /'
    run_make test
    assert_make_failure
    assert_output_contains integer
}

test_missing_solver_fails() {
    enter_project_copy
    rm solution.cpp
    run_make test
    assert_make_failure
    assert_output_contains solution.cpp
}

test_wrong_exit_status_fails_the_cases_of_a_judge() {
    enter_project_copy uva652
    edit_file scripts/judges/uva652.cpp 's/return eight::finish(reader)/& + 1/'
    run_make test
    assert_make_failure
    assert_output_contains 'tests/judges/uva652: 0 passed, 3 failed'
}

test_wrong_move_order_fails_hdu3567() {
    enter_project_copy hdu3567
    edit_file scripts/judges/hdu3567.cpp 's/"dlru"/"ldru"/'
    run_make test
    assert_make_failure
    assert_output_line 'FAIL tests/judges/hdu3567/full_size'
}

test_perimeter_of_the_previous_goal_fails_hdu3567() {
    enter_project_copy hdu3567
    edit_file solution.cpp 's/has_perimeter = false/false/'
    rm tests/judges/hdu3567/edge_cases.* tests/judges/hdu3567/sample.*
    run_make test
    assert_make_failure
    assert_output_line 'FAIL tests/judges/hdu3567/full_size'
}

test_misread_count_fails_each_judge_with_a_count() {
    enter_project_copy hdu3567 lightoj1139 uva652
    edit_file scripts/judges/counted.hpp 's/10 \* //'
    for judge in hdu3567 lightoj1139 uva652; do
        run_make test TESTED_JUDGES="$judge"
        assert_make_failure
        assert_output_line "FAIL tests/judges/$judge/full_size"
    done
}

test_solver_that_is_wrong_only_in_a_batch_fails() {
    enter_project_copy
    edit_file solution.cpp 's/depth += 2/depth += 4/'
    run_make test
    assert_make_failure
    assert_last_line 'build/all_boards: 0 passed, 1 failed'
}

test_inadmissible_heuristic_fails() {
    enter_project_copy
    make_heuristic_inadmissible
    run_make test
    assert_make_failure
    assert_output_line 'FAIL random board .* of 500, one per process'
}

test_solver_without_eight_no_main_passes() {
    enter_project_copy uva652
    edit_file solution.cpp '/EIGHT_NO_MAIN/d; /^#endif/d'
    run_make test
    assert_status 0
    assert_output_line 'tests/judges: skipped, as solution.cpp has no EIGHT_NO_MAIN'
    assert_last_line 'build/textbook: 500 passed, 0 failed'
}

test_modern_cpp_and_a_judge_without_cases_pass() {
    enter_project_copy uva652
    rm -r tests/judges/uva652
    edit_file solution.cpp 's/const State next/const auto next/'
    run_make test
    assert_status 0
    assert_output_line 'tests/judges/uva652: no cases'
    assert_last_line 'build/textbook: 500 passed, 0 failed'
}

test_wrong_textbook_solver_fails() {
    enter_project_copy
    edit_file scripts/textbook.hpp 's/return f > other.f ||/return f - g > other.f - other.g ||/'
    run_make test
    assert_make_failure
    assert_output_line 'FAIL build/textbook'
}

test_killed_writer_leaves_no_incomplete_case() {
    cd "$scratch" || exit
    # shellcheck disable=SC2016 # the inner shell expands it
    run_command sh -c 'ulimit -c 0; ulimit -f 9; "$build/write_all_boards" killed'
    assert_equal "$(ls killed*)" killed.out.tmp
}
