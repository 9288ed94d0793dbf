# The check tool: Java's entry point, encodings and limits.
. tests/lib/check.sh
require_command javac
write_one_move_case
one_move=tests/programs/one_move.java
project=tests/programs/java_project

# check_edited SOURCE SED_SCRIPT FILE_NAME NAME=VALUE...: checks an edited copy of SOURCE.
check_edited() {
    source_file=$scratch/$3
    sed "$2" "$1" >"$source_file"
    shift 3
    run_check PROGRAM="$source_file" "$@"
}

assert_main_class_is_required() {
    assert_status 1
    assert_stdout \
        "CE $source_file cannot run on poj1077, which needs the class Main in no package" \
        "$source_file: CE"
}

test_class_main_may_be_in_any_file() {
    run_check PROGRAM="$one_move" JUDGE=poj1077
    assert_output_line "Compiled $one_move as Java"
    assert_verdict AC
}

test_public_class_may_have_any_name_without_a_judge() {
    for name in Eight.java mine.java; do
        check_edited "$one_move" 's/public class Main/public class Eight/' "$name"
        assert_verdict AC
    done
}

test_class_that_is_not_public_runs_without_a_judge() {
    check_edited "$one_move" 's/public class Main/class Sum/' mine.java
    assert_verdict AC
}

test_package_runs_without_a_judge() {
    check_edited "$one_move" 's/^public/package poj.eight; &/' Main.java
    assert_verdict AC
}

test_package_is_ce_on_a_judge() {
    check_edited "$one_move" 's/^public/package poj.eight; &/' Main.java JUDGE=poj1077
    assert_main_class_is_required
}

test_other_class_name_is_ce_on_a_judge() {
    for declaration in 'public class Eight' 'class Eight'; do
        check_edited "$one_move" "s/public class Main/$declaration/" Eight.java JUDGE=poj1077
        assert_main_class_is_required
    done
}

test_second_public_class_gets_the_error_of_javac() {
    check_edited "$one_move" 's/^public/public class Node {} &/' Main.java JUDGE=poj1077
    assert_verdict CE
    assert_output_contains 'error: class Node is public'
}

test_sibling_in_a_package_is_found() {
    write_case three_moves '1 2 3 4 8 5 7 x 6\n'
    run_check PROGRAM="$project/Solver.java"
    assert_verdict AC
}

test_main_method_of_a_sibling_is_not_an_entry_point() {
    cp "$project/Board.java" "$scratch"
    check_edited "$project/Solver.java" '' mine.java
    assert_verdict AC
}

test_sibling_is_found_beside_a_file_that_does_not_compile() {
    sed '/^package/d' "$project/Board.java" >"$scratch/Board.java"
    echo 'class Draft {' >"$scratch/Draft.java"
    check_edited "$project/Solver.java" '/^package/d; s/Solver/Main/' Main.java
    assert_verdict AC
}

test_sibling_is_not_found_on_a_judge() {
    sed '/^package/d' "$project/Board.java" >"$scratch/Board.java"
    check_edited "$project/Solver.java" '/^package/d; s/Solver/Main/' Main.java JUDGE=poj1077
    assert_verdict CE
    assert_output_line "  $scratch/Main.java:[0-9]*: error: cannot find symbol"
}

test_error_in_a_sibling_has_its_path() {
    sed 's/return null/return nil/' "$project/Board.java" >"$scratch/Board.java"
    check_edited "$project/Solver.java" '' Solver.java
    assert_verdict CE
    assert_equal "$(sed -n 2p "$scratch/stdout")" \
        "  $scratch/Board.java:15: error: cannot find symbol"
}

test_main_is_preferred_to_another_entry_point() {
    check_edited tests/programs/two_entry_points.java '' Demo.java
    assert_verdict AC
}

test_file_name_selects_one_of_two_entry_points() {
    check_edited tests/programs/two_entry_points.java 's/Main/Eight/' Eight.java
    assert_verdict AC
}

test_ambiguous_entry_point_is_ce() {
    check_edited tests/programs/two_entry_points.java 's/Main/Eight/' mine.java
    assert_verdict CE
    assert_output_contains 'has a main method in each of Demo, Eight;'
}

test_missing_entry_point_is_ce() {
    check_edited "$one_move" 's/void main/void mian/' Main.java
    assert_verdict CE
    assert_output_line "CE $source_file has no class with a main method"
}

test_utf8_identifier_compiles_below_a_byte_order_mark() {
    printf '\357\273\277' | cat - tests/programs/utf8_identifier.java >"$scratch/Main.java"
    run_check PROGRAM="$scratch/Main.java"
    assert_verdict AC
}

test_gbk_comment_compiles() {
    printf '/* \260\313\312\375\302\353*/\r\n' | cat - "$one_move" >"$scratch/Main.java"
    run_check PROGRAM="$scratch/Main.java"
    assert_verdict AC
}

test_deep_recursion_passes() {
    run_check PROGRAM=tests/programs/deep_recursion.java
    assert_verdict AC
}

test_exception_shows_its_message() {
    run_check PROGRAM=tests/faulty/exception.java
    assert_verdict RE
    assert_output_contains 'IllegalStateException: the queue is empty'
}

test_garbage_and_the_jvm_are_not_mle() {
    run_check PROGRAM=tests/programs/garbage.java JUDGE=acwing179 MEMORY=16
    assert_verdict AC
}

test_full_heap_is_mle_even_if_the_error_is_caught() {
    run_check PROGRAM=tests/faulty/large_heap.java JUDGE=poj1077 MEMORY=
    assert_verdict MLE
    assert_output_line '  OutOfMemoryError: the heap is full'
}

test_only_the_time_limit_of_a_judge_is_doubled() {
    run_check PROGRAM="$one_move" JUDGE=hdu1043 MEMORY=
    assert_output_line 'Limits per run: 10 s of CPU time, 32 MB of heap, .*'
    assert_verdict AC
    run_check PROGRAM="$one_move" JUDGE=hdu1043 TIMEOUT=3
    assert_output_line 'Limits per run: 3 s of CPU time, .*'
    run_check PROGRAM="$one_move"
    assert_output_line 'Limits per run: 5 s of CPU time, .*'
}
