# build/checker and build/generate.

# test_checker NAME STATUS INPUT OUTPUT MESSAGE
test_checker() {
    printf '%b' "$3" >"${scratch:?}/boards"
    printf '%b' "$4" >"$scratch/answers"
    run_test "checker: $1" assert_output "$2" '' "$5\n" "${build:?}/checker" "$scratch/boards" "$scratch/answers"
}
# format_report LINE CAUSE BOARD EXPECTED ACTUAL
format_report() { printf 'line %s: %s\n  board     %s\n  expected  "%s"\n  actual    "%s"' "$@"; }
# test_rejected ANSWER CAUSE, for a board that `urd` solves
test_rejected() { test_checker "$2" 1 1234857x6 "$1\n" "$(format_report 1 "$2" 1234857x6 urd "$1")"; }

test_checker 'both optimal paths' 0 '1234x8765\n1234x8765\n' 'druldr\nrdlurd\n' ok
test_checker 'CRLF, solved, unsolvable' 0 '12345678x 21345678x' '\r\nunsolvable \r\n' ok
for output in 'r\n\n' ' r\n' '\0357\0273\0277r\n'; do test_checker "$output" 0 1234567x8 "$output" ok; done
test_checker 'no line for a solved last board' 0 '1234567x8 12345678x' 'r\n' ok
test_rejected drd 'move 1 (d) is illegal (length 3, optimal 3)'
test_rejected ull 'move 3 (l) is illegal (length 3, optimal 3)'
test_rejected uld 'the path ends at 123745x86; move 2 (l) is the first away from the goal (length 3, optimal 3)'
test_rejected ur 'the path ends at 12345x786 (length 2, optimal 3)'
test_rejected uRd 'move 2 (R) is not u, d, l or r (length 3, optimal 3)'
test_rejected udurd 'a legal but longer path (length 5, optimal 3), accepted by poj1077, hdu1043, zoj1217'
test_rejected unsolvable 'the board is solvable'
test_rejected '' 'the answer is missing'
test_checker 'no line for an unsolvable board' 1 '1234567x8 2134567x8' 'r\n' \
    "$(format_report 2 'the answer is missing' 2134567x8 unsolvable '')"
test_checker 'unprintable bytes' 1 1234857x6 'u\0000d\0377\n' \
    "$(format_report 1 'move 2 (\\x00) is not u, d, l or r (length 4, optimal 3)' 1234857x6 urd 'u\\x00d\\xff')"
solved='the board is solved, so the answer is an empty line'
test_checker 'no line for a solved first board' 1 '12345678x 1234567x8' 'r\n' "$(format_report 1 "$solved" 12345678x '' r)"
test_checker 'a prompt for a solved board' 1 12345678x 'Board:\n\n' "$(format_report 1 "$solved" 12345678x '' Board:)"
test_checker 'a suboptimal path, then a wrong one' 1 '1234567x8 2134567x8' 'udr\nr\nr\n' \
    "$(format_report 2 'the board is unsolvable' 2134567x8 unsolvable r)"
test_checker 'a suboptimal path, then an extra line' 1 1234567x8 'udr\n\nr\n' 'output after the last answer: r'
test_checker 'bad input' 3 123 '' 'bad input: line 1: expected the tiles 1 to 8 and one blank; read "123"'

run_test 'generate: no repeats' sh -c "$build/generate 7 362880 | LC_ALL=C sort | cmp - $build/all_boards/boards.in"
run_test 'generate: a depth range, exhausted twice' assert_match 0 '*2 6 4 7 8 5 x 3 2 1\n*2 8 6 7 2 5 4 3 x 1' 2 \
    sh -c "$build/generate 7 4 31 31 | sort | uniq -c"
run_test 'generate: an empty range' assert_match 2 'MAX_DEPTH must be*from 9 to 31*' 1 "$build/generate" 7 1 9 8
