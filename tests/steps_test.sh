# The viewer that shows a solution move by move.
steps=${build:?}/steps

run_test 'steps to a given goal' assert_output 0 "$(cat tests/steps.out)\n" '' \
    run_with_input '2 8 3 1 6 4 7 0 5' "$steps" '1 2 3 8 0 4 7 6 5'
run_test 'steps to the default goal' assert_output 0 'Step 0:\n1 2 3\n4 5 6\n7 8 x\n\nunsolvable\n' '' \
    run_with_input '12345678x 283164705' "$steps"
run_test 'steps from a bad board' assert_output 1 '' \
    'line 1: expected the tiles 1 to 8 and one blank, in ASCII; read "123456707"\n' run_with_input 123456707 "$steps"
run_test 'steps to a bad goal' assert_output 1 '' 'goal: expected the tiles 1 to 8 and one blank; read "123456707"\n' "$steps" 123456707
run_test 'steps --help' assert_match 0 'usage: steps*' 5 sh -c "$steps --help 2>/dev/null"
