# scripts/run_cases.sh: what it passes, and its reports.
cases=${scratch:?}/cases

# write_case INPUT OUTPUT: both take printf escapes.
write_case() { mkdir -p "$cases" && printf '%b' "$1" >"$cases/a.in" && printf '%b' "$2" >"$cases/a.out"; }
run_cases() { sh scripts/run_cases.sh "$1" "$cases" ${2:+"$2"}; }
failed="$cases: 0 passed, 1 failed"
# test_passes NAME PROGRAM [TIMEOUT] and test_report NAME PROGRAM REPORT
test_passes() { run_test "cases: $1" assert_output 0 "$cases: 1 passed, 0 failed\n" '' run_cases "$2" "${3:-}"; }
test_report() { run_test "cases: $1" assert_output 1 "FAIL $cases/a\n$3\n$failed\n" '' run_cases "$2"; }

for saved in rr 'rr \t\n' 'rr\r\n' 'rr\n\n' '\0357\0273\0277rr \r\n' '\0377\0376r\0000r\0000\r\0000\n\0000'; do
    write_case 123456x78 "$saved"
    test_passes "an answer saved as $saved" "${solution:?}"
done
test_passes 'a program that prints CRLF' "printf 'rr\r\n'"
test_passes '20 MB on stderr and in a file' "yes | head -c 20000000 | tee $scratch/log >&2 && $solution"
prefix='  input     1: "123456x78"\n  expected  1: "rr"\n  actual   '
not_a_move='is not u, d, l or r (length'
test_report 'an illegal path, with the end of stderr' "printf '%s\n' 1 2 3 4 >&2; echo lll" \
    "$prefix 1: \"lll\"\n  stderr    2\n  stderr    3\n  stderr    4\n  WA: move 1 (l) is illegal (length 3, optimal 2)"
test_report 'a longer path' 'echo udrr' \
    "$prefix 1: \"udrr\"\n  suboptimal: a legal but longer path (length 4, optimal 2), accepted by poj1077, hdu1043, zoj1217"
test_report 'a crash after the answer' "$solution; exit 1" "$prefix 1: \"rr\"\n  RE: exit status 1"
test_report 'a trailing space' "echo 'rr '" "$prefix 1: \"rr \"\n  WA: move 3 ( ) $not_a_move 3, optimal 2)"
test_report 'no last newline' 'printf rr' "$prefix 1: \"rr<no newline>\""
test_report 'unprintable bytes' "printf 'r\r\0r\n'" "$prefix 1: \"r\\\\x0d\\\\x00r\"\n  WA: move 2 (\\\\x0d) $not_a_move 4, optimal 2)"
test_report 'a long line' "printf '%0999d\n' 0" "$prefix 1: \"$(printf %060d 0)...\"\n  WA: move 1 (0) $not_a_move 999, optimal 2)"
test_report 'an extra empty line' "$solution; echo" '  input     1: "123456x78"\n  expected  (no line)\n  actual    2: ""'
write_case 1234x8765 druldr
test_report 'another optimal path' 'echo rdlurd' '  input     1: "1234x8765"\n  expected  1: "druldr"\n  actual    1: "rdlurd"
  WA: another optimal path (length 6, optimal 6); the tie-break is u < d < l < r'

for saved in '' '\n\n'; do
    write_case 12345678x "$saved"
    test_passes "a solved board saved as '$saved'" "$solution"
    test_report 'no line for a solved board' true '  input     1: "12345678x"\n  expected  1: ""\n  actual    (no line)'
done
write_case '2\n1234567x8 12345678x' 'r\n\n\n\n'
test_passes 'a solved last board in UVa 652' "${build:?}/judges/uva652"
run_test 'cases: no line for that board' assert_match 1 '*expected  3: ""*' 9 run_cases 'echo r; echo'

write_case "$(head -n 30 "$build/all_boards/boards.in")" "$(head -n 30 "$build/all_boards/boards.out")"
test_report 'a long case' "$solution | sed '2s/.*/u/; 4s/.*/d/'" '  input     2: "1234567x8"
            4: "1234568x7"\n  expected  2: "r"\n            4: "unsolvable"\n  actual    2: "u"\n            4: "d"
  WA: the path ends at 1234x6758; move 1 (u) is the first away from the goal (length 1, optimal 1)'
test_passes '3 s of answers, with a timeout of 1 s' "$solution | while read -r line; do sleep 0.1; echo \"\$line\"; done" 1

# test_stops NAME PROGRAM VERDICT
test_stops() { run_test "cases: $1" assert_match 1 "*\n  $3\n$failed, 1 skipped" 12 run_cases "$2" 1; }
write_case 123456x78 rr
cp "$cases/a.in" "$cases/b.in" && cp "$cases/a.out" "$cases/b.out"
timeout='TLE: no exit and no new answer in 1 s of wall-clock time'
test_stops 'a program that never exits' "$solution; sleep 5; echo survived >&3" "$timeout"
test_stops 'slow infinite output' 'while echo rr; do sleep 0.1; done' "$timeout"
test_stops 'fast infinite output' yes 'OLE: stdout exceeds 100064 bytes'

rm "$cases/a.out" && mv "$cases/b.in" "$cases/b.in.txt"
run_test 'cases: unpaired files' assert_match 1 'FAIL */a.in is unpaired*/b.out is unpaired*/b.in.txt is unpaired*' 3 run_cases true
rm "$cases"/*
run_test 'cases: none' assert_output 3 "$cases: no cases\n" '' run_cases "$solution"
