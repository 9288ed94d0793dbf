# `make submission`: what it writes, and what it refuses.
. tests/lib/project.sh

assert_not_submitted() {
    assert_make_failure
    assert_output_lacks Submit
}

# append_comment BYTE_COUNT: grows solution.cpp by that many bytes, and by a CR when submitted.
append_comment() {
    printf "//%0$(($1 - 3))d\n" 0 >>solution.cpp
}

# One more character on each line stands for its CR.
get_submitted_size() {
    echo $(($(sed 's/$/R/' solution.cpp | wc -c)))
}

test_each_judge_gets_a_tested_file() {
    enter_project_copy uva652
    run_make submission JUDGE='hdu1043 uva652'
    assert_status 0
    assert_stdout 'Submit build/hdu1043.cpp' 'Submit build/uva652.cpp'
    assert_output_line 'tests/cases: [1-9][0-9]* passed, 0 failed'
    assert_output_line 'tests/judges/uva652: 3 passed, 0 failed'
    assert_output_lacks exceeds
    assert_same_file solution.cpp build/hdu1043.cpp
}

test_missing_or_mistyped_judge_is_an_error() {
    enter_project_copy uva652
    for judge in '' nowhere 'uva652 hdu1034'; do
        run_make submission JUDGE="$judge"
        assert_not_submitted
        assert_output_contains 'one of: poj1077 hdu1043 zoj1217 acwing179 uva652'
    done
    assert_output_contains 'Unknown JUDGE hdu1034'
}

test_size_above_the_limit_of_the_judge_gets_a_note() {
    enter_project_copy uva652
    append_comment 999
    run_make submission JUDGE='zoj1217 uva652'
    assert_status 0
    assert_output_line "build/zoj1217.cpp: $(get_submitted_size) bytes with CRs"
    assert_output_line 'Note: that exceeds 16000 bytes, .* zoj1217'
    assert_equal "$(grep -c Note "$scratch/stderr")" 1
}

test_size_at_the_limit_gets_no_note_even_with_crlf() {
    enter_project_copy
    append_comment $((19999 - $(get_submitted_size)))
    edit_file solution.cpp "s/\$/$(printf '\r')/"
    run_make submission JUDGE=hdu1043
    assert_status 0
    assert_output_line 'build/hdu1043.cpp: 20000 bytes with CRs'
    assert_output_lacks Note
}

test_size_above_20000_bytes_gets_a_note() {
    enter_project_copy uva652
    append_comment 5000
    run_make submission JUDGE=uva652
    assert_status 0
    assert_output_line 'Note: that exceeds 20000 bytes, .* uva652'
}

test_wrong_solver_is_not_submitted() {
    enter_project_copy
    break_every_answer
    run_make submission JUDGE='poj1077 hdu1043'
    assert_not_submitted
    assert_output_line 'tests/cases: 0 passed, .* not shown)'
}

test_one_board_solver_is_not_submitted_to_hdu1043() {
    enter_project_copy
    make_solver_read_one_board
    run_make submission JUDGE=hdu1043
    assert_not_submitted
    assert_output_line '  WA: line 2: the answer is missing'
}

test_inadmissible_heuristic_is_not_submitted_to_acwing179() {
    enter_project_copy
    make_heuristic_inadmissible
    run_make submission JUDGE=acwing179
    assert_not_submitted
    assert_output_line 'FAIL random board .*'
}

test_modern_cpp_is_not_submitted() {
    enter_project_copy uva652
    edit_file solution.cpp 's/const State next/const auto next/'
    run_make submission JUDGE=uva652
    assert_not_submitted
    assert_output_line 'build/uva652.cpp does not compile as C++98.*POJ.*'
}

test_gnu_extension_is_not_submitted() {
    enter_project_copy
    edit_file solution.cpp 's/char tokens\[12\];/int capacity = 12; char tokens[capacity];/'
    run_make submission JUDGE=poj1077
    assert_not_submitted
    assert_output_contains 'variable length array'
}

test_file_that_needs_a_header_is_not_submitted() {
    enter_project_copy
    touch build/local.hpp
    echo '#include "local.hpp"' >>solution.cpp
    run_make submission JUDGE=poj1077
    assert_not_submitted
    assert_output_contains local.hpp
}

test_judge_without_cases_is_submitted() {
    enter_project_copy uva652
    rm -r tests/judges/uva652
    run_make submission JUDGE=uva652
    assert_status 0
    assert_output_line 'tests/judges/uva652: no cases'
    assert_stdout 'Submit build/uva652.cpp'
}
