# The reader of the judges whose input starts with a count.

# test_count NAME INPUT STATUS OUTPUT [MESSAGE]
test_count() { run_test "a count: $1" assert_output "$3" "$4" "${5:+$5\n}" run_with_input "$2" "${build:?}/judges/lightoj1139"; }
no_count='expected the number of cases, alone on a line; read'
too_large='the count is too large: expected another board; read ""'
bad_tiles='expected the tiles 1 to 8 and one blank, in ASCII; read "123456707"'
first_case='Case 1: 1\n'
test_count 'none' '' 1 '' "line 1: $no_count \"\""
test_count 'a row' '\n1 2 3\n4 5 6\n7 0 8\n' 1 '' "line 2: $no_count \"123\""
test_count 'a packed board' '123456708\n' 1 '' "line 1: $no_count \"123456708\""
test_count 'a full-width digit last' '1２\n123456708\n' 1 '' "line 1: $no_count \"1２\""
test_count 'a full-width digit first' '１2\n123456708\n' 1 '' "line 1: $no_count \"１2\""
test_count 'a word' 'two\n123456708\n' 1 '' "line 1: $no_count \"two\""
test_count 'zero' '0\n' 0 ''
test_count 'no-break spaces' '\0302\02401\0302\0240\n123456708\n' 0 "$first_case"
test_count 'too large' '19\n123456708\n' 1 "$first_case" "line 3: $too_large"
test_count 'with no board' '1\n' 1 '' 'line 2: expected a board; read ""'
test_count 'UTF-16' '\0377\03761\00000\0000\n\0000123456708\n' 1 "$first_case" "line 3: $too_large"
test_count 'saved on Windows' '\0357\0273\0277\r\n2 \r\n123456708\r\n123456707\r\n' 1 "$first_case" "line 4: $bad_tiles"
test_count 'CR line ends' '\r2\r123456708\r123456707\r' 1 "$first_case" "line 4: $bad_tiles"
run_test 'a count: a failed read' assert_output 1 '' 'line 1: cannot read the input; read ""\n' sh -c "$build/judges/lightoj1139 <&-"
run_test 'a start with no goal' assert_output 1 '' "line 3: $too_large\n" run_with_input '1\n1234567X8\n' "$build/judges/hdu3567"
