# build/steps, the viewer that shows a solution move by move.
. tests/lib/assertions.sh
tile_error='expected the tiles 1 to 8 and one blank'

test_steps_lead_to_a_given_goal() {
    run_with_input '2 8 3 1 6 4 7 0 5' "$build/steps" '1 2 3 8 0 4 7 6 5'
    assert_success "$(cat tests/steps.out)"
}

test_each_board_is_solved_for_the_default_goal() {
    run_with_input '12345678x 283164705' "$build/steps"
    assert_success 'Step 0:' '1 2 3' '4 5 6' '7 8 x' '' unsolvable
}

test_bad_board_is_an_error() {
    run_with_input 123456707 "$build/steps"
    assert_error 1 "line 1: $tile_error, in ASCII; read \"123456707\""
}

test_bad_goal_is_an_error() {
    run_command "$build/steps" 123456707
    assert_error 1 "goal: $tile_error; read \"123456707\""
}

test_help_goes_to_stdout() {
    run_command "$build/steps" --help
    assert_status 0
    assert_equal "$(head -n 1 "$scratch/stdout")" "usage: steps ['GOAL'] < BOARDS"
    assert_max_line_count 5
}
