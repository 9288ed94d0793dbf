# The snippet in two source files of one program. CI repeats these at each optimization level.
. tests/lib/paste.sh

# print_source NAME: the file with the snippet in place of the solver's #include.
print_source() {
    print_snippet
    grep -v -e EIGHT_NO_MAIN -e solution.cpp "tests/contest/$1"
}

# assert_linked_program_works PROGRAM SOURCE...
assert_linked_program_works() {
    compile_pasted "$@"
    run_command "$1" <tests/contest/two_goals.in
    assert_success "$(cat tests/contest/two_goals.out)"
}

test_two_files_link_in_either_order() {
    print_source default_goal.cpp >"$pasted/default_goal.cpp"
    print_source other_goal.cpp >"$pasted/other_goal.cpp"
    assert_linked_program_works "$pasted/linked" "$pasted/default_goal.cpp" "$pasted/other_goal.cpp"
    assert_linked_program_works "$pasted/reversed" "$pasted/other_goal.cpp" \
        "$pasted/default_goal.cpp"
}

test_files_link_when_one_defines_int_as_long_long() {
    print_source default_goal.cpp >"$pasted/plain_int.cpp"
    {
        echo '#define int long long'
        print_source other_goal.cpp
    } >"$pasted/long_int.cpp"
    assert_linked_program_works "$pasted/mixed_int" "$pasted/plain_int.cpp" "$pasted/long_int.cpp"
}
