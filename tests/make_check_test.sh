# `make check`: correct and faulty programs, with the report that each must get.
# shellcheck disable=SC2016 # the programs under test expand their own variables
run_check() { make -s check BUILD="${build:?}" "$@"; }
usage='\nMaximum per run: *[0-9] s of CPU time, *[0-9] MB'

# The first line of a faulty program gives its options and a pattern for its report.
for source in tests/faulty/*; do
    options=$(sed -n '1s/.* Expected with \([^:]*\):.*/\1/p' "$source")
    case $source in *.sh) program="sh $source" ;; *) program=$source ;; esac
    run_test "check: $source" assert_match 2 "$(sed -n '1s/[^:]*: //p' "$source")*$usage\nmake*Error 1" 24 \
        run_check PROGRAM="$program" ${options:+"$options"}
done

run_test 'check: a missing program' assert_match 2 'cannot start ./nowhere*' 3 run_check PROGRAM=./nowhere
run_test 'check: a file that is not executable' assert_match 2 'cannot start README.md*' 3 run_check PROGRAM=README.md
for option in BOARDS=many TIMEOUT=0 MEMORY=64M; do
    run_test "check: $option" assert_match 2 "${option%=*} must be*" 2 run_check PROGRAM="${solution:?}" "$option"
done
for judge in acwing845 'hdu1043 zoj1217'; do
    run_test "check: JUDGE=$judge" assert_match 2 '*format of POJ 1077*' 1 run_check PROGRAM="$solution" JUDGE="$judge"
done
set -- tests/cases/*.in
cp "$solution" "${scratch:?}/my solution"
{ echo '#include <string>' && cat solution.cpp && echo 'using namespace std; int rank, copy_of = rank;'; } >"$scratch/my c++98.cpp"
for program in "$scratch/my solution" "$scratch/my c++98.cpp"; do
    run_test "check: $program" assert_match 0 "$(($# + 1)) AC, including 0 random boards$usage" 2 \
        run_check -j4 PROGRAM="$program" BOARDS=0 JUDGE=hdu1043 MEMORY=99
done

cases=$scratch/check_cases
mkdir "$cases" && echo 21345678x >"$cases/1.in" && echo '1  2 3 4 5 6 7 x 8' >"$cases/2.in"
# test_check NAME STATUS REPORT PROGRAM OPTION...: runs on those two cases. CPU time is not asserted.
test_check() {
    name=$1 status=$2 report=$3 program=$4
    shift 4
    run_test "check: $name" assert_match "$status" "$report random boards$usage" 24 "$build/check" \
        CASES="$cases" FAILED_INPUT="$scratch/failed.in" BOARDS=0 SEED=1 MEMORY=999 PROGRAM="$program" "$@"
}
format_batch() { echo "Not counted: $1 on many boards in one run, which only hdu1043, zoj1217 need"; }
format_answer() { printf '\n  board     %s\n  expected  "%s"\n  actual    "%s"\n  input     %s' "$@"; }
# wrap_solver PATTERN COMMAND: prints a program that runs COMMAND if its input matches, then the solver.
wrap_solver() { echo "boards=\$(cat); case \$boards in $1) $2 ;; esac; echo \"\$boards\" | $solution"; }

test_check 'the time budget' 0 "$(format_batch AC)\n302 AC, including 300" "tee -a $scratch/1.log | $solution" BOARDS= TIME_BUDGET=0
test_check 'an exact count' 0 "$(format_batch AC)\n303 AC, including 301" "tee -a $scratch/2.log | $solution" BOARDS=301 TIME_BUDGET=0 SEED=2
test_check 'the default count' 0 "$(format_batch AC)\n2002 AC, including 2000" "$solution" BOARDS= TIME_BUDGET=999
summarize_boards() {
    tail -n 300 "$scratch/1.log" | sort -u >"$scratch/random"
    echo $(($(wc -l <"$scratch/random"))) distinct, $(($(tr 1-8 . <"$scratch/random" | sort -u | wc -l))) blank cells, \
        "$("$solution" <"$scratch/random" | grep -c unsolvable) unsolvable, $(grep -cf "$scratch/random" "$scratch/2.log") shared"
}
run_test 'check: the random boards of two seeds' assert_match 0 '300 distinct, 9 blank cells, 30 unsolvable, ? shared' 1 summarize_boards

test_check 'the same crash twice, after a long line' 1 "RE $cases/1.in\n  exit status 3
  stderr    ?x1b$(printf %0196d 0)...\n  stderr    oops\n  input     21345678x\nRE $cases/2.in\n$(format_batch RE)
2 RE, including 0" 'printf "\033%09999d\noops\n" 0 >&2; exit 3' BOARDS=5
test_check 'a flood, then a correct run' 1 "OLE $cases/1.in\n  stdout exceeds 10000000 bytes\n  input     21345678x
$(format_batch AC)\n1 AC, 1 OLE, including 0" "$(wrap_solver 21345678x 'exec yes')"
test_check 'an orphan, and stdin as a nameless file' 0 "$(format_batch AC)\n2 AC, including 0" \
    "(sleep 5 && echo survived >&3 &); find -L /dev/stdin ! -type f -o -links +0; $solution"

for judge in '' poj1077 acwing179; do
    test_check "one board per run, JUDGE=$judge" 0 "$(format_batch WA)\n3 AC, including 1" "head -n 1 | $solution" BOARDS=1 JUDGE="$judge"
done
for judge in hdu1043 zoj1217; do
    test_check "one board per run, JUDGE=$judge" 1 "WA many boards in one run\n  line 2: the answer is missing\
$(format_answer 1234567x8 r '' "saved as $scratch/failed.in")\n2 AC, 1 WA, including 0" "head -n 1 | $solution" JUDGE="$judge"
done
run_test 'check: the saved input' assert_output 0 '21345678x\n1  2 3 4 5 6 7 x 8\n' '' cat "$scratch/failed.in"

detour="{ $(wrap_solver 'x*' 'exec echo unsolvable'); } | sed 's/^r/rlr/'"
suboptimal="suboptimal $cases/2.in
  line 1: a legal but longer path (length 3, optimal 1), accepted by poj1077, hdu1043, zoj1217\
$(format_answer 1234567x8 r rlr '1  2 3 4 5 6 7 x 8')"
for rule in 0:poj1077 1: 1:acwing179; do
    test_check "a longer path, $rule" "${rule%:*}" "$suboptimal\n$(format_batch suboptimal)\n1 AC, 1 suboptimal, including 0" \
        "$detour" JUDGE="${rule#*:}"
done
for judge in hdu1043 zoj1217; do
    test_check "a longer path, $judge" 0 "$suboptimal\n1 AC, 2 suboptimal, including 0" "$detour" JUDGE="$judge"
done
test_check 'longer paths hide no WA' 1 "$suboptimal\n$(format_batch suboptimal)\nWA random board 11 of 300
  line 1: the board is solvable$(format_answer x27438561 drrdluruldrdluldrrullurrdd unsolvable 'x 2 7 4 3 8 5 6 1')
10 AC, 2 suboptimal, 1 WA, including 11" "$detour" BOARDS=300 JUDGE=poj1077
# These programs pass the two cases only. The uncounted run must not hide the next report.
for error in 'RE exit 3' "suboptimal echo \"\$boards\" | $solution | sed 's/r\$/rlr/; s/d\$/dud/'; exit"; do
    test_check "${error%% *} twice" 1 "$(format_batch "${error%% *}")\n${error%% *} random board 1 of 1\n* including 1" \
        "$(wrap_solver "21345678x | '1  2 3 4 5 6 7 x 8') ;; *" "${error#* }")" BOARDS=1
done
