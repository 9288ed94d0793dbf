# The check tool: how it builds a source file.
. tests/lib/check.sh

# check_renamed SOURCE NAME: checks a copy in the scratch directory, by its relative path.
check_renamed() {
    cp "$1" "$scratch/$2"
    chmod a-x "$scratch/$2"
    root=$PWD
    cd "$scratch" || exit
    run_check PROGRAM="$2"
    cd "$root" || exit
}

# assert_standard SOURCE STANDARD NAME=VALUE...
assert_standard() {
    source_file=tests/programs/$1
    standard=$2
    shift 2
    run_check PROGRAM="$source_file" "$@"
    assert_verdict AC
    assert_output_line "Compiled $source_file as $standard"
}

test_cpp_extensions_have_any_letter_case() {
    write_one_move_case
    for name in mine.cc mine.cxx MAIN.CPP mine.Cc mine.C; do
        check_renamed tests/programs/one_move.cpp "$name"
        assert_output_line "Compiled $name as C++23"
        assert_last_line "$name: AC"
    done
}

test_file_name_with_special_characters_is_literal() {
    write_one_move_case
    cp tests/faulty/abort.cpp "$scratch/Ab.cpp"
    cp tests/faulty/abort.cpp "$scratch/1eight.cpp"
    for name in 'A*.cpp' '[1077]eight.cpp' "it's \$my \"code\".cpp" -o.cpp; do
        check_renamed tests/programs/one_move.cpp "$name"
        assert_last_line "$name: AC"
    done
}

test_missing_source_is_an_error() {
    run_check PROGRAM='tests/programs/one_mov*.cpp'
    assert_error 2 'cannot open tests/programs/one_mov*.cpp'
}

test_source_with_execute_permission_is_built() {
    write_one_move_case
    cp tests/programs/one_move.cpp "$scratch/mine.cpp"
    chmod +x "$scratch/mine.cpp"
    run_check PROGRAM="$scratch/mine.cpp"
    assert_verdict AC
}

test_executable_script_runs_with_its_own_interpreter() {
    write_one_move_case
    cp tests/programs/shebang.sh "$scratch/mine.py"
    chmod +x "$scratch/mine.py"
    run_check PROGRAM="$scratch/mine.py"
    assert_verdict AC
}

test_script_with_a_broken_shebang_runs_by_its_extension() {
    require_command python3
    write_one_move_case
    for line in '/usr/bin/env python3\r' '/bin/sh -e\r' /missing/python '/usr/bin/env missing'; do
        printf '#!%b\n' "$line" | cat - tests/programs/one_move.py >"$scratch/mine.py"
        chmod +x "$scratch/mine.py"
        run_check PROGRAM="$scratch/mine.py"
        assert_output_line "Compiled $scratch/mine.py as Python 3"
        assert_verdict AC
    done
}

test_online_judge_is_defined() {
    write_one_move_case
    run_check PROGRAM=tests/programs/online_judge.cpp
    assert_verdict AC
}

test_older_standards_are_tried_in_turn() {
    write_one_move_case
    assert_standard cpp17_pointer_input.cpp C++17
    assert_standard cpp14_global_data.cpp C++14 JUDGE=acwing179
    assert_standard cpp11_gets.cpp C++11
    assert_standard cpp98_global_next.cpp C++98
}

test_cpp98_passes_poj1077() {
    write_one_move_case
    assert_standard cpp98_global_next.cpp C++98 JUDGE=poj1077
}

test_cpp11_is_ce_on_poj1077() {
    write_one_move_case
    for source_file in tests/programs/cpp11_lambda.cpp tests/programs/cpp14_global_data.cpp; do
        run_check PROGRAM="$source_file" JUDGE=poj1077
        assert_verdict CE
        assert_output_line "CE $source_file does not compile as C++98"
    done
}

test_lambda_is_ce_on_poj1077_with_warnings_disabled() {
    write_one_move_case
    for flags in '-O2 -w' -Wno-c++11-extensions '-std=c++98 --no-warnings'; do
        run_check PROGRAM=tests/programs/cpp11_lambda.cpp JUDGE=poj1077 CXXFLAGS="$flags"
        assert_verdict CE
        assert_output_line '.*error: lambda.*'
    done
}

test_int64_compiles_only_for_poj_and_hdu() {
    write_one_move_case
    cp tests/faulty/diagnostics/int64.cpp "$scratch/int64.c"
    for row in poj1077:AC hdu1043:AC acwing179:CE; do
        for source_file in tests/faulty/diagnostics/int64.cpp "$scratch/int64.c"; do
            run_check PROGRAM="$source_file" JUDGE="${row%:*}"
            assert_verdict "${row#*:}"
        done
    done
}

test_bits_header_is_ce_on_poj1077() {
    run_check PROGRAM=tests/programs/bits_header.cpp JUDGE=poj1077
    assert_verdict CE
    assert_output_line '  bits/stdc++.h:.*error: .*poj1077 has no <bits/stdc++.h>.*'
    assert_equal "$(grep -c error: "$scratch/stdout")" 1
}

test_bits_header_passes_hdu1043() {
    write_one_move_case
    assert_standard bits_header.cpp C++23 JUDGE=hdu1043
}

test_standard_in_cxxflags_overrides_the_judge() {
    write_one_move_case
    assert_standard cpp11_lambda.cpp 'c++11 (from CXXFLAGS)' JUDGE=poj1077 CXXFLAGS='-O1 -std=c++11'
}

test_ce_shows_the_attempt_with_the_fewest_errors() {
    run_check PROGRAM=tests/faulty/diagnostics/typing_error.cpp
    assert_verdict CE
    assert_output_contains 'as C++23, C++17, C++14, C++11, C++98; C++98 gave the fewest errors'
    assert_output_line '.*error: .*putss.*'
    assert_output_lacks ambiguous
}

test_report_of_many_compiler_errors_is_truncated() {
    sed 's/int /integer /' solution.cpp >"$scratch/mine.cpp"
    run_check PROGRAM="$scratch/mine.cpp" JUDGE=poj1077
    assert_verdict CE
    assert_output_line '.*error: .*integer.*'
    assert_max_line_count 20
}

test_truncated_errors_are_counted() {
    yes '#error repeated' | head -n 20 >"$scratch/mine.cpp"
    run_check PROGRAM="$scratch/mine.cpp" JUDGE=poj1077
    assert_verdict CE
    shown_count=$(grep -c error: "$scratch/stdout")
    assert_output_line "  $((20 - shown_count)) more errors not shown"
}

test_error_is_shown_after_many_warnings() {
    run_check PROGRAM=tests/faulty/diagnostics/warnings_then_error.cpp JUDGE=poj1077
    assert_verdict CE
    assert_output_line '.*error: .*undeclared.*'
}

test_warnings_are_shown() {
    write_one_move_case
    run_check PROGRAM=tests/faulty/diagnostics/missing_return.cpp
    assert_output_line '.*missing_return.cpp:4:.*warning: .*return.*'
}

test_c_is_built() {
    write_one_move_case
    assert_standard one_move.c C17
}

test_python_is_run() {
    require_command python3
    write_one_move_case
    check_renamed tests/programs/one_move.py MINE.PY
    assert_output_line 'Compiled MINE.PY as Python 3'
    assert_verdict AC
    [ ! -e "$scratch/__pycache__" ] || fail_test 'expected no __pycache__ beside the source'
}

test_python_syntax_error_is_ce() {
    require_command python3
    run_check PROGRAM=tests/faulty/diagnostics/syntax_error.py
    assert_verdict CE
    assert_output_contains SyntaxError
}

test_python_exception_shows_its_message() {
    require_command python3
    write_one_move_case
    run_check PROGRAM=tests/faulty/exception.py
    assert_verdict RE
    assert_output_contains 'ValueError: the queue is empty'
}

test_missing_compiler_gets_one_line() {
    mkdir "$scratch/bin"
    for name in sh iconv rm; do
        ln -s "$(command -v "$name")" "$scratch/bin/$name"
    done
    for row in python3:faulty/exception.py javac:faulty/exception.java g++:faulty/abort.cpp; do
        source_file=tests/${row#*:}
        run_command env PATH="$scratch/bin" "$build/check" PROGRAM="$source_file"
        assert_error 2 "cannot find ${row%:*}, which $source_file needs"
    done
}

test_closed_pipe_removes_the_build_directory() {
    write_one_move_case
    "$build/check" PROGRAM=tests/programs/one_move.cpp CASES="$cases" CXX="$CXX" |
        head -n 1 >"$scratch/first_line"
    assert_file_lines "$scratch/first_line" 'Compiled tests/programs/one_move.cpp as C++23'
    assert_equal "$(ls -A "$TMPDIR")" ''
}

test_termination_removes_the_build_directory() {
    write_one_move_case
    "$build/check" PROGRAM=tests/faulty/wait_then_fail.cpp CASES="$cases" CXX="$CXX" &
    wait_for_file "$scratch/started"
    assert_equal "$(find "$TMPDIR" -name program | grep -c .)" 1
    kill $!
    run_command wait $!
    assert_status 143
    assert_equal "$(ls -A "$TMPDIR")" ''
}
