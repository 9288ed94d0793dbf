# The snippet and the textbook A*, pasted as users paste them.

for position in above below below_few_headers self_include; do
    run_test "the snippet in a template: $position" assert_output 0 '19 ullddrurdllurdruldr\n0 \n-1 \n-1 \n0 \n4 2 3\n' '' \
        run_with_input '23415x768 12345678x 21345678x oops 123456780' "${build:?}/pasted/$position"
done
run_test 'the snippet omits the reader' assert_output 1 '' '' sh -c 'make -s snippet | grep -E "stdio|Reader|finish"'
cp -R scripts "${scratch:?}"
run_test 'the snippet fails without solution.cpp' assert_match 1 '*solution.cpp*' 9 sh "$scratch/scripts/snippet.sh"
run_test "the README's example" assert_output 0 '19 ullddrurdllurdruldr\n5 uuldr\n' '' "$build/pasted/readme"
for program in linked linked_in_reverse linked_with_long_int; do
    run_test "the snippet in two files: $program" sh scripts/run_cases.sh "$build/pasted/$program" tests/contest
done

for position in above below self_include; do
    run_test "the textbook A* in a template: $position" assert_output 0 'urd\n\nunsolvable\n' '' \
        run_with_input '1234857x6 12345678x 21345678x' "$build/pasted/textbook_$position"
done
run_test 'the textbook A* has no line after the 90th' assert_output 0 '' '' sed 1,90d scripts/textbook.hpp
run_test 'the textbook A* compiles alone as strict C++98' \
    "${CXX:-g++}" -std=c++98 -pedantic-errors -Wall -Wextra -Werror -fsyntax-only scripts/textbook.hpp
