# The check tool: its limits and measurements. The bounds are wide enough for a busy machine.
# shellcheck disable=SC3045 # dash, bash and BusyBox all have ulimit -H, -S and -s
. tests/lib/check.sh

get_cpu_seconds() {
    sed -n 's/^Maximum per run: \([0-9.]*\) s.*/\1/p' "$scratch/stdout"
}

get_megabytes() {
    sed -n 's/^Maximum per run: .* \([0-9.]*\) MB/\1/p' "$scratch/stdout"
}

compile_use_resources() {
    "$CXX" -O2 tests/programs/use_resources.cpp -o "$scratch/use_resources"
}

require_unlimited_stack() {
    [ "$(ulimit -H -s)" = unlimited ] || skip_test 'the stack has a hard limit'
}

# assert_judge_limits JUDGE SECONDS MEMORY STACK_MEGABYTES
assert_judge_limits() {
    run_check PROGRAM="$solution" JUDGE="$1" MEMORY=
    assert_output_line "Limits per run: $2 s of CPU time, $3 memory, $4 MB of stack"
}

test_each_judge_has_its_limits() {
    require_unlimited_stack
    write_one_move_case
    assert_judge_limits '' 5 unlimited 256
    assert_judge_limits poj1077 1 '64 MB of' 64
    assert_judge_limits hdu1043 5 '32 MB of' 32
    assert_judge_limits zoj1217 5 unlimited 256
    assert_judge_limits acwing179 1 '64 MB of' 64
}

test_user_time_is_measured() {
    write_one_move_case
    export USER_MS=200
    run_check PROGRAM=tests/programs/use_resources.cpp
    assert_verdict AC
    assert_between "$(get_cpu_seconds)" 0.19 1
}

# /proc counts in ticks of 10 ms, so only the resource usage at exit can give this time.
test_short_system_time_is_measured() {
    write_one_move_case
    export SYSTEM_MS=13
    run_check PROGRAM=tests/programs/use_resources.cpp
    assert_verdict AC
    assert_between "$(get_cpu_seconds)" 0.012 1
}

test_peak_memory_is_measured() {
    write_one_move_case
    export MEGABYTES=90
    run_check PROGRAM=tests/programs/use_resources.cpp
    assert_verdict AC
    assert_between "$(get_megabytes)" 90 130
}

test_peak_memory_is_the_maximum_of_all_runs() {
    write_one_move_case
    write_case second '1234567x8\n'
    compile_use_resources
    run_check PROGRAM='sh tests/programs/large_first_run.sh'
    assert_verdict AC
    assert_between "$(get_megabytes)" 90 130
}

test_tle_note_is_printed_above_a_tenth_of_the_time_limit() {
    write_one_move_case
    export USER_MS=120
    run_check PROGRAM=tests/programs/use_resources.cpp JUDGE=acwing179
    assert_verdict AC
    assert_output_line 'Note: judges are often .* so 0\.[0-9]* s of 1 s risks TLE on acwing179'
}

# assert_no_tle_note VERDICT NAME=VALUE...
assert_no_tle_note() {
    verdict=$1
    shift
    run_check PROGRAM="$scratch/use_resources" "$@"
    assert_verdict "$verdict"
    assert_output_lacks 'risks TLE'
}

test_tle_note_is_omitted_unless_all_its_conditions_hold() {
    write_one_move_case
    compile_use_resources
    export USER_MS=20
    assert_no_tle_note AC JUDGE=poj1077
    export USER_MS=520
    assert_no_tle_note AC
    assert_no_tle_note AC JUDGE=poj1077 TIMEOUT=2
    write_case unsolvable 21345678x
    assert_no_tle_note WA JUDGE=poj1077
}

test_large_batch_has_the_time_per_board_of_the_small_one() {
    write_one_move_case
    compile_use_resources
    run_check PROGRAM='sh tests/programs/slow_large_batch.sh' JUDGE=hdu1043 TIMEOUT=0.3 \
        LARGE_BATCH=1000
    assert_verdict AC
    assert_output_line '1000 boards in one run pass, in 0\.[4-9].* s of CPU time'
    assert_between "$(get_cpu_seconds)" 0 0.3
}

test_cpu_resource_limit_has_a_margin() {
    write_one_move_case
    run_check PROGRAM='sh tests/programs/log_cpu_limit.sh' JUDGE=poj1077
    assert_verdict AC
    assert_between "$(cat "$scratch/cpu_limit")" 2 10
}

test_sigxcpu_within_the_time_limit_is_re() {
    write_one_move_case
    run_check PROGRAM='sh tests/faulty/cpu_limit_signal.sh'
    assert_verdict RE
    assert_output_line '  SIGXCPU'
}

test_three_tle_verdicts_stop_the_check() {
    run_check PROGRAM='sh tests/faulty/infinite_loop.sh' CASES=tests/cases TIMEOUT=0.2
    assert_verdict TLE
    assert_output_line '  CPU time exceeds 0.2 s'
    assert_output_line 'Stopped after 3 TLE verdicts'
    assert_output_line '3 TLE, including 0 random boards.*'
}

test_killed_shell_command_reports_the_time_of_its_children() {
    [ -e /proc/self/stat ] || skip_test 'there is no /proc'
    write_one_move_case
    compile_use_resources
    for script in infinite_system_calls.sh short_children.sh; do
        run_check PROGRAM="sh tests/faulty/$script; exit" TIMEOUT=0.2
        assert_verdict TLE
        assert_output_line '  CPU time exceeds 0.2 s'
        assert_between "$(get_cpu_seconds)" 0.2 0.9
    done
}

test_sleeping_program_is_tle_and_leaves_no_orphan() {
    write_one_move_case
    start_process_log
    run_check PROGRAM='sh tests/faulty/sleep_with_orphan.sh' TIMEOUT=0.2
    assert_verdict TLE
    assert_output_line '  no exit after 0.4 s of sleeping or blocking'
    assert_process_was_killed
}

test_correct_program_leaves_no_orphan() {
    write_one_move_case
    start_process_log
    run_check PROGRAM='sh tests/programs/orphan.sh'
    assert_verdict AC
    assert_process_was_killed
}

test_waiting_for_a_core_is_not_tle() {
    require_command taskset
    write_one_move_case
    compile_use_resources
    core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
    # setsid keeps the scheduler from grouping the busy processes as one.
    for _ in 1 2 3; do
        USER_MS=700 setsid taskset -c "$core" "$scratch/use_resources" >/dev/null &
    done
    export USER_MS=250
    run_check PROGRAM="taskset -c $core $scratch/use_resources" TIMEOUT=0.35
    wait
    assert_verdict AC
}

test_large_array_is_mle_at_once() {
    write_one_move_case
    start_process_log
    run_check PROGRAM=tests/faulty/large_array.cpp JUDGE=acwing179 MEMORY=
    assert_verdict MLE
    assert_output_line '  memory exceeds 64 MB'
    assert_process_was_killed
}

test_stack_limit_is_independent_of_the_shell() {
    require_unlimited_stack
    write_one_move_case
    ulimit -S -s 8192
    run_check PROGRAM=tests/programs/large_stack_frame.cpp MEMORY=
    assert_verdict AC
}

test_stack_limit_stays_within_the_hard_limit() {
    write_one_move_case
    ulimit -s 8192
    run_check PROGRAM=tests/programs/large_stack_frame.cpp
    assert_verdict RE
    assert_output_line 'Limits per run: .*, 8 MB of stack'
}

test_stdin_is_an_unlinked_file_and_descriptors_above_2_are_closed() {
    write_one_move_case
    run_check PROGRAM='sh tests/programs/inspect_descriptors.sh' 5</dev/null
    assert_verdict AC
}
