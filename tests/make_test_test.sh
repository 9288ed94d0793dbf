# shellcheck shell=sh
# `make test` in a copy of the project with one judge, after edits that a student might make.
copy=${scratch:?}/copy
rm -rf "$copy" && mkdir -p "$copy/build/tests"
cp -R Makefile scripts tests "$copy"
rm -r "$copy"/tests/judges/[!u]* "$copy"/scripts/judges/[!u]*.cpp


# ends STATUS LAST_LINE: `make test` gives that status and verdict, in 50 lines at most.
ends() {
    make -s -C "$copy" test BUILD=build CXXFLAGS=-O1 >"$scratch/log" 2>&1
    status=$?
    cat "$scratch/log"
    [ "$status" -eq "$1" ] && [ "$(wc -l <"$scratch/log")" -le 50 ] &&
        grep -v '^make' "$scratch/log" | tail -n 1 | grep -q "$2"
}
# after EDIT STATUS LAST_LINE: EDIT is a sed script for solution.cpp.
after() { sed "$1" solution.cpp >"$copy/solution.cpp" && ends "$2" "$3"; }
all_right='^build/all_boards: 1 passed'

check 'make test: every case is wrong' after 's/std::puts(/std::puts("?") + &/' 2 '^tests/cases: 0 passed'
check 'make test: hundreds of compiler errors' after 's/int /integer /' 2 .
check "make test: a judge's case is wrong" after 's/^inline int finish.*/& return 1;/; s/return eight::finish.*//' \
    2 '^tests/judges/uva652: 0 passed'
check 'make test: only a batch is wrong' after 's/depth += 2/depth += 4/' 2 '^build/all_boards: 0 passed'

no_calls() { after '/EIGHT_NO_MAIN/d; /^#endif/d' 0 "$all_right" && grep 'judges: skipped' "$scratch/log"; }
check 'make test: a right solver that offers no calls' no_calls
rm -r "$copy/tests/judges/uva652"
no_cases() { after '' 0 "$all_right" && grep 'uva652: no cases' "$scratch/log"; }
check 'make test: a judge with no cases' no_cases
keeps_oracle() { after 's/^#include <cstring>/& /' 0 "$all_right" && [ -z "$(find "$copy/build/all_boards" -newer "$copy/solution.cpp")" ]; }
check "make test: an edit to the solver keeps the BFS's answers" keeps_oracle
