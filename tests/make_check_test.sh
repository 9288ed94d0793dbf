# `make check`: the variables that it passes to the check tool.
. tests/lib/check.sh

run_make_check() {
    run_command make -s check BUILD="$build" "$@"
}

assert_variables_were_applied() {
    assert_status 0
    assert_output_line 'Compiled solution.cpp as c++14 (from CXXFLAGS)'
    assert_output_line "5 AC, including 3 random boards with SEED=it's \$1"
    assert_output_line 'Limits per run: 7 s of CPU time, 300 MB of memory, .*'
    assert_last_line 'solution.cpp: AC'
}

test_variables_come_from_the_command_line() {
    write_one_move_case
    run_make_check -j4 PROGRAM=solution.cpp JUDGE=hdu1043 CASES="$cases" BOARDS=3 SEED="it's \$1" \
        TIMEOUT=7 MEMORY=300 CXXFLAGS=-std=c++14
    assert_variables_were_applied
}

test_variables_come_from_the_environment() {
    write_one_move_case
    export PROGRAM=solution.cpp JUDGE=hdu1043 CASES="$cases" BOARDS=3 SEED="it's \$1"
    export TIMEOUT=7 MEMORY=300 CXXFLAGS=-std=c++14
    run_make_check
    assert_variables_were_applied
}

test_default_cases_are_those_of_make_test() {
    set -- tests/cases/*.in
    run_make_check PROGRAM="$solution" BOARDS=0
    assert_status 0
    assert_output_line "$# AC, including 0 random boards with SEED=1"
}

test_program_is_not_expanded() {
    write_one_move_case
    source_file="$scratch/A* \$(error expanded) \$b.cpp"
    cp tests/programs/one_move.cpp "$source_file"
    run_make_check PROGRAM="$source_file" CASES="$cases" BOARDS=0
    assert_status 0
    assert_last_line "$source_file: AC"
}

test_concurrent_checks_judge_their_own_programs() {
    write_one_move_case
    write_case second '1234567x8\n'
    make -s check BUILD="$build" PROGRAM=tests/faulty/wait_then_fail.cpp CASES="$cases" BOARDS=0 \
        TIMEOUT=30 >"$scratch/first.log" 2>&1 &
    wait_for_file "$scratch/started"
    run_make_check PROGRAM=tests/programs/one_move.cpp CASES="$cases" BOARDS=0
    touch "$scratch/resume"
    assert_status 0
    run_command wait $!
    assert_status 2
    run_command cat "$scratch/first.log"
    assert_output_line '2 WA, including 0 random boards with SEED=1'
}
