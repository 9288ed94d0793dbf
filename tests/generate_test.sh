# build/generate.
. tests/lib/assertions.sh

test_no_board_repeats() {
    "$build/generate" 7 362880 | LC_ALL=C sort >"$scratch/sorted"
    cmp "$scratch/sorted" "$build/all_boards/boards.in"
}

test_boards_repeat_after_the_range_is_exhausted() {
    "$build/generate" 7 4 31 31 >"$scratch/boards"
    run_command sort "$scratch/boards"
    assert_success '6 4 7 8 5 x 3 2 1' '6 4 7 8 5 x 3 2 1' '8 6 7 2 5 4 3 x 1' '8 6 7 2 5 4 3 x 1'
}

# Users keep seeds to reproduce test data, so these boards must never change. CI also runs this
# with an unsigned char.
test_seed_gives_the_same_boards_everywhere() {
    run_command "$build/generate" 7 2
    assert_success '7 5 2 6 4 3 8 1 x' '5 7 2 x 6 1 3 4 8'
    run_command "$build/generate" 'é种' 2
    assert_success '5 4 8 1 7 2 6 x 3' '4 1 3 2 6 7 5 8 x'
}

test_empty_range_is_an_error() {
    run_command "$build/generate" 7 1 9 8
    assert_error 2 'MAX_DEPTH must be an integer from 9 to 31, not "8"'
}

test_failed_write_is_an_error() {
    run_without_stdout "$build/generate" 7 1
    assert_error 2 'cannot write the output'
}
