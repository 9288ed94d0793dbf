# The input forms that the solver accepts and rejects.
sample='ullddrurdllurdruldr\n'

# test_accepted NAME INPUT [OUTPUT] and test_rejected NAME INPUT MESSAGE [EARLIER_OUTPUT]
test_accepted() { run_test "accepts $1" assert_output 0 "${3:-$sample}" '' run_with_input "$2" "${solution:?}"; }
test_rejected() { run_test "rejects $1" assert_output 1 "${4:-}" "$3\n" run_with_input "$2" "$solution"; }

test_accepted 'wide spacing' ' 2  3  4  1  5  x  7  6  8 \n'
test_accepted 'no final newline' '2 3 4 1 5 x 7 6 8'
test_accepted 'a grid with no final newline' '2 3 4\n1 5 x\n7 6 8 '
test_accepted 'CRLF and empty lines' '\r\n2 3 4 1 5 x 7 6 8\r\n\r\n1 2 3 4 5 6 7 x 8\r\n\r\n' "${sample}r\n"
test_accepted 'CR alone' '234\r15x\r768\r123\r456\r7x8\r' "${sample}r\n"
test_accepted 'a grid with tabs' '2\t3\t4\n1\t5\tx\n7\t6\t8\n'
test_accepted 'a cell a line' '2\n3\n4\n1\n5\nx\n7\n6\n8\n'
test_accepted 'a packed board' '23415x768\n'
test_accepted 'packed rows' '234/15x/768\n'
for blank in X 0 9 _ '*' '#' . - b E; do
    test_accepted "$blank as the blank" "2 3 4 1 5 $blank 7 6 8\n234\r\n15$blank\r\n768" "$sample$sample"
done
test_accepted 'a missed space' '2 3 4 1 5 x 7 68\n'
test_accepted 'every separator' "(2,3;4)|[1/5]{\"x\"}'7' 6 8\n"
test_accepted 'an array' '{2, 3, 4, 1, 5, 0, 7, 6, 8};\n'
test_accepted 'a nested list' '[[2,3,4],\n [1,5,"x"],\n [7,6,8]]\n'
test_accepted 'a byte order mark' '\0357\0273\02772 3 4 1 5 x 7 6 8\r\n'
test_accepted 'no-break and full-width spaces' '2\0302\02403\0343\0200\02004\0357\0274\02141 5 x 7 6 8\n'
test_accepted 'a byte order mark, then a cell a line' '\0357\0273\02772\n3\n4\n1\n5\nx\n7\n6\n8'
test_accepted 'no-break and full-width spaces around rows' '234\0302\0240\n\0302\024015x 768\n1234567x8 \0302\0240\n' "${sample}r\n"
test_accepted 'UTF-16' '\0377\03762\00003\00004\0000\n\00001\00005\0000x\0000\n\00007\00006\00008\0000\n\0000'
test_accepted 'big-endian UTF-16' '\0376\0377\00002\00003\00004\00001\00005\0000x\00007\00006\00008\0000\n'
test_accepted 'wide spaces and commas in GBK' '234\0241\024115x\0243\0254768\n'
test_accepted 'a no-break space in Latin-1' '234\024015x768\n'
test_accepted 'a DOS EOF byte' '2 3 4 1 5 x 7 6 8\r\n\0032'
test_accepted 'two boards on a line' '2 3 4 1 5 x 7 6 8 1 2 3 4 5 6 7 x 8\n' "${sample}r\n"
test_accepted 'two boards with no space' '23415x7681234567x8\n' "${sample}r\n"
test_accepted 'two wide spaces on an empty line' '\0343\0200\0200\0343\0200\0200\n23415x768\n'
repeat_ten_times() { for _ in 1 2 3 4 5 6 7 8 9 10; do printf %s "$1"; done; }
test_accepted 'a line that fills the buffer, then no-break spaces' \
    "$(repeat_ten_times 1234567x8)\0302\0240\0302\0240\n" "$(repeat_ten_times 'r\n')"
test_accepted 'a wide comma before the 90th cell' "$(repeat_ten_times 1234567x，8)\n" "$(repeat_ten_times 'r\n')"
test_accepted 'solved, then unsolvable' '12345678x\n21345678x\n' '\nunsolvable\n'

size_error='expected 9 ASCII cells, as in 2 3 4 1 5 x 7 6 8, and no dashes, count or title; read'
tile_error='expected the tiles 1 to 8 and one blank, in ASCII; read'
test_rejected 'empty input' '' 'line 1: expected a board; read ""'
test_rejected 'eight cells' '\n2 3 4 1 5 x 7 6\n\n' "line 2: $size_error \"23415x76\""
test_rejected 'a repeated tile' '2 3 4 1 5 x 7 6 6\n' "line 1: $tile_error \"23415x766\""
test_rejected 'two blanks' '2 3 4 1 5 _ 7 6 0\n' "line 1: $tile_error \"23415_760\""
test_rejected 'a negative tile' '2 3 4 -1 5 x 7 6 8\n' "line 1: $size_error \"234-15x768\""
test_rejected 'a two-digit tile' '1 2 3 4 5 6 7 8 10\n' "line 1: $size_error \"1234567810\""
test_rejected 'dashes' '1-2-3-4-5-6-7-0-8\n' "line 1: $size_error \"1-2-3-4-5-6-7-0-8\""
test_rejected 'a space as the blank' '1 2 3\n4 5 6\n7   8\n' "line 1: $size_error \"12345678\""
test_rejected 'a title' 'Sample Input\n2 3 4 1 5 x 7 6 8\n' "line 1: $size_error \"SampleInput\""
test_rejected 'a count' '1\n\n2 3 4 1 5 x 7 6 8\n' "line 1: $size_error \"123415x768\""
test_rejected 'a size that shifts into a valid board' '3\n1 2 0\n4 5 6\n7 8 3\n' "line 1: $size_error \"3120456783\""
test_rejected 'a bullet' '- 1 2 3 4 5 6 7 8 x\n' "line 1: $size_error \"-12345678x\""
test_rejected 'a bullet and a remark' '- 12345678x is the usual goal\n' "line 1: $size_error \"-12345678xistheusualgoal\""
test_rejected 'a board and the start of the next' '1234567x8 123\n4567x8\n' "line 1: $size_error \"1234567x8123\""
test_rejected 'a bullet and a remark of 18 cells' '- 12345678x is solved\n' "line 1: $tile_error \"-12345678xissolved\""
test_rejected 'a count before two boards' '2 1345678x2 1345678x2\n' "line 1: $size_error \"21345678x21345678x2\""
test_rejected 'a bad board beside a good one' '1234567x8 1234567x7\n' "line 1: $tile_error \"1234567x81234567x7\""
test_rejected 'a long line that is truncated' "$(repeat_ten_times 1234567x8)1234567x8 123\n" \
    "line 1: $size_error \"1234567x8123\"" "$(repeat_ten_times 'r\n')"
test_rejected 'a long line that is not ASCII' "$(repeat_ten_times ×××××)\n" "line 1: $size_error \"$(repeat_ten_times ××××)××××××\""
for newline in '\n' '\r' '\r\n' '\r\0000\n\0000'; do
    test_rejected "a bad board after $newline" "1234567x8$newline${newline}1234567x7$newline" \
        "line 3: $tile_error \"1234567x7\"" 'r\n'
done
wide_board=２３４１５ｘ７６８
test_rejected 'full-width digits' "1234567x8\n$wide_board\n1234567x8\n" "line 2: $tile_error \"$wide_board\"" 'r\n'
test_rejected 'full-width digits beside a board' "1234567x8 $wide_board\n" "line 1: $tile_error \"1234567x8$wide_board\""
test_rejected 'a wide full stop for the blank' '1 2 3 4 5 6 7 8。\n' "line 1: $size_error \"12345678。\""
# Each byte of ＿ is also in a separator.
for blank in × □ ＿; do
    test_rejected "$blank and a full stop" "1 2 3 4 5 $blank 7 8 6.\n" "line 1: $size_error \"12345${blank}786.\""
    test_rejected "$blank and a bullet" "- 1 2 3 4 5 $blank 7 8 6\n" "line 1: $size_error \"-12345${blank}786\""
done

# stdio buffers the answers, so an error must not lose them.
print_batch() { head -n 3000 "${build:?}/all_boards/boards.$1"; }
run_test 'a bad board after a batch' assert_output 1 "$(print_batch out)\n" "line 3001: $size_error \"77\"\n" \
    run_with_input "$(print_batch in)\n7 7\n" "$solution"
for input in 1234567x8 "$(print_batch in)"; do
    run_test 'a failed write' assert_output 1 '' 'cannot write the output\n' run_with_input "$input" sh -c "$solution >&-"
done
run_test 'a failed read' assert_output 1 '' 'line 1: cannot read the input; read ""\n' sh -c "$solution <&-"
run_test 'all boards on one line of a pipe' \
    sh -c "tr '\n' ' ' <$build/all_boards/boards.in | $solution | cmp - $build/all_boards/boards.out"
