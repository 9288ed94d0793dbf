# `make submission`: what it writes, and what it refuses.
. tests/lib/project.sh

assert_not_submitted() {
    assert_make_failure
    assert_output_lacks Submit
}

# insert_before PATTERN LINE...: edits solution.cpp.
insert_before() {
    pattern=$1
    shift
    printf '%s\n' "$@" >"$scratch/inserted"
    line_number=$(grep -n -e "$pattern" solution.cpp | cut -d : -f 1)
    edit_file solution.cpp "$((line_number - 1))r $scratch/inserted"
}

test_each_judge_gets_a_tested_file() {
    enter_project_copy uva652
    run_make submission JUDGE='zoj1217 uva652'
    assert_status 0
    assert_stdout 'Submit build/zoj1217.cpp' 'Submit build/uva652.cpp'
    assert_output_line 'Wrote build/zoj1217.cpp from solution.cpp'
    assert_output_line '1000 boards in one run pass, .*'
    assert_output_line 'build/zoj1217.cpp: AC'
    assert_output_line 'tests/judges/uva652: 3 passed, 0 failed'
    assert_output_line 'build/uva652.cpp: 1[0-9]* bytes with CRs'
    assert_output_lacks exceeds
    assert_same_file solution.cpp build/zoj1217.cpp
}

test_missing_or_mistyped_judge_is_an_error() {
    enter_project_copy uva652
    for judge in '' nowhere 'uva652 hdu1034'; do
        run_make submission JUDGE="$judge"
        assert_make_error 'one of: poj1077 hdu1043 zoj1217 acwing179 uva652'
    done
    assert_output_contains 'Unknown JUDGE hdu1034'
}

test_other_tie_break_and_local_freopen_are_submitted() {
    enter_project_copy acwing845
    edit_file solution.cpp 's/order = "udlr"/order = "rldu"/'
    insert_before 'Encoding encoding = detail' \
        '#ifndef ONLINE_JUDGE' 'std::freopen("in.txt", "r", stdin);' '#endif'
    insert_before '#include <cstring>' '#include <cstdio>'
    run_make submission JUDGE='poj1077 acwing845'
    assert_status 0
    assert_stdout 'Submit build/poj1077.cpp' 'Submit build/acwing845.cpp'
}

test_error_under_online_judge_is_not_submitted() {
    enter_project_copy uva652
    insert_before '#include <cstring>' '#ifdef ONLINE_JUDGE' '#error only on the judge' '#endif'
    for judge in poj1077 uva652; do
        run_make submission JUDGE="$judge"
        assert_not_submitted
        assert_output_line " *build/$judge.cpp:.*error: .*only on the judge"
    done
}

test_wrong_solver_is_not_submitted() {
    enter_project_copy
    break_every_answer
    run_make submission JUDGE='poj1077 hdu1043'
    assert_not_submitted
    assert_output_line 'build/poj1077.cpp: WA'
}

test_wrong_file_of_a_judge_is_not_submitted() {
    enter_project_copy uva652
    edit_file scripts/judges/uva652.cpp 's/number > 1/number > 2/'
    run_make submission JUDGE=uva652
    assert_not_submitted
    assert_output_line 'FAIL tests/judges/uva652/edge_cases'
}

test_solver_that_stops_after_999_boards_is_not_submitted() {
    enter_project_copy
    insert_before 'if (std::puts' 'static int count;' 'if (++count == 1000) break;'
    run_make submission JUDGE=zoj1217
    assert_not_submitted
    assert_output_line '  line 1000: the answer is missing'
}

test_variables_of_check_do_not_weaken_the_tests() {
    enter_project_copy
    make_heuristic_inadmissible
    export BOARDS=0 CASES=nowhere SEED=2 TIMEOUT=9 MEMORY=999
    run_make submission JUDGE=acwing179
    assert_not_submitted
    assert_output_line 'suboptimal random board .*'
    assert_output_line 'Limits per run: 1 s of CPU time, 64 MB of memory, .*'
}

test_doubled_heuristic_is_not_submitted_to_luogu1379() {
    enter_project_copy luogu1379
    edit_file solution.cpp 's|= get_cell_distance(cell, target)|& * 2|'
    run_make submission JUDGE=luogu1379
    assert_not_submitted
    assert_output_line 'Testing the heuristic .*'
    assert_output_line 'suboptimal tests/cases/.*'
}

test_heuristic_that_fails_on_rare_boards_is_not_submitted_to_acwing845() {
    enter_project_copy acwing845
    make_heuristic_inadmissible
    run_make submission JUDGE=acwing845
    assert_not_submitted
    assert_output_line 'suboptimal random board .*'
}

test_modern_cpp_is_not_submitted_whatever_cxxflags_holds() {
    enter_project_copy uva652
    insert_before 'const State next' '[] {}();'
    for judge in hdu1043 uva652; do
        run_make submission JUDGE="$judge" CXXFLAGS='-std=c++23 -w'
        assert_not_submitted
        assert_output_line "build/$judge.cpp must compile alone as C++98.*POJ.*"
    done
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
    run_make submission JUDGE=poj1077 CXXFLAGS=-Ibuild
    assert_not_submitted
    assert_output_contains local.hpp
}

test_new_judge_without_cases_is_submitted() {
    enter_project_copy acwing845
    echo '#include "counted.hpp"' | cat scripts/judges/acwing845.cpp - >scripts/judges/new1.cpp
    run_make submission JUDGE=new1
    assert_status 0
    assert_output_line 'tests/judges/new1: no cases'
    assert_stdout 'Submit build/new1.cpp'
}

test_textbook_solver_is_submitted_in_under_5000_bytes() {
    enter_project_copy
    run_make submission JUDGE=poj1077 PROGRAM=scripts/textbook.cpp
    assert_status 0
    assert_output_line 'Wrote build/poj1077.cpp from scripts/textbook.cpp'
    assert_output_line 'build/poj1077.cpp: [1-4][0-9][0-9][0-9] bytes with CRs'
    assert_stdout 'Submit build/poj1077.cpp'
}

# The program compiles, which needs the judge's __int64, but answers only one board.
test_own_program_is_judged_by_the_rules_of_the_judge() {
    export HOME="$scratch"
    cp tests/faulty/diagnostics/int64.cpp "$scratch/it's \$my A*.cpp"
    enter_project_copy
    run_make submission JUDGE=poj1077 "PROGRAM=~/it's \$my A*.cpp"
    assert_not_submitted
    assert_output_line 'Compiled build/poj1077.cpp as c++98'
    assert_output_line 'build/poj1077.cpp: WA'
}

test_program_may_be_the_file_to_write() {
    enter_project_copy
    echo 'int main() {}' >build/poj1077.cpp
    run_make submission JUDGE=poj1077 PROGRAM=build/poj1077.cpp
    assert_not_submitted
    assert_file_lines build/poj1077.cpp 'int main() {}'
}

test_program_in_another_language_is_an_error() {
    for program in mine.py mine.c ./mine; do
        run_make submission JUDGE=poj1077 PROGRAM="$program"
        assert_make_error "PROGRAM must be a C++ source file, not $program"
    done
}

test_program_for_a_judge_with_its_own_file_is_an_error() {
    run_make submission JUDGE='poj1077 uva652' PROGRAM=scripts/textbook.cpp
    assert_make_error 'uva652 has its own file; PROGRAM is for poj1077 hdu1043 zoj1217 acwing179'
}
