# The snippet and the textbook A*, pasted as users paste them.
. tests/lib/paste.sh
template=tests/contest/template.hpp

print_textbook() {
    cat scripts/textbook.hpp
}

# print_main NAME: the file without its includes, which the pasted text replaces.
print_main() {
    grep -v '^#' "tests/contest/$1"
}

# The lines around the rest of a template that includes itself.
print_self_include_start() {
    printf '%s\n' '#ifndef AGAIN' '#define AGAIN' '#include __FILE_NAME__' '#else'
}

print_self_include_end() {
    echo '#endif'
}

# assert_snippet_works NAME: compiles NAME.cpp. The last two boards differ from the goal only in
# their last cells.
assert_snippet_works() {
    compile_pasted "$pasted/$1" "$pasted/$1.cpp"
    run_with_input '23415x768 12345678x 21345678x oops 123456780 1234567x8 12345687x' "$pasted/$1"
    assert_success '19 ullddrurdllurdruldr' '0 ' '-1 ' '-1 ' '0 ' '1 r' '-1 ' '6 2 5'
}

assert_textbook_works() {
    compile_pasted "$pasted/$1" "$pasted/$1.cpp"
    run_with_input '1234857x6 12345678x 21345678x' "$pasted/$1"
    assert_success urd '' unsolvable
}

test_snippet_works_above_a_template() {
    {
        print_snippet
        cat "$template"
        print_main main.cpp
    } >"$pasted/above.cpp"
    assert_snippet_works above
}

test_snippet_works_below_a_template() {
    {
        cat "$template"
        print_snippet
        print_main main.cpp
    } >"$pasted/below.cpp"
    assert_snippet_works below
}

test_snippet_works_below_a_template_with_few_headers() {
    {
        grep -v bits/ "$template"
        print_snippet
        print_main main.cpp
    } >"$pasted/few_headers.cpp"
    assert_snippet_works few_headers
}

test_snippet_works_in_a_template_that_includes_itself() {
    {
        print_snippet
        print_self_include_start
        cat "$template"
        print_main main.cpp
        print_self_include_end
    } >"$pasted/self_include.cpp"
    assert_snippet_works self_include
}

test_example_in_the_readme_works() {
    {
        print_snippet
        awk '/^```/ { is_code = /cpp/; next } is_code' README.md
    } >"$pasted/readme.cpp"
    compile_pasted "$pasted/readme" "$pasted/readme.cpp"
    run_command "$pasted/readme"
    assert_success '19 ullddrurdllurdruldr' '5 uuldr'
}

test_snippet_omits_the_reader() {
    run_command make -s snippet
    assert_status 0
    assert_output_contains 'Solution solve('
    assert_output_lacks stdio
    assert_output_lacks Reader
    assert_output_lacks finish
}

test_snippet_needs_the_heading_of_the_input_section() {
    cp -R scripts "$scratch"
    sed '/---- Input/d' solution.cpp >"$scratch/solution.cpp"
    run_command sh "$scratch/scripts/make/snippet.sh"
    assert_error 1 'solution.cpp has no line "// ---- Input", where the snippet ends'
}

test_textbook_works_above_a_template() {
    {
        print_textbook
        cat "$template"
        print_main textbook_main.cpp
    } >"$pasted/textbook_above.cpp"
    assert_textbook_works textbook_above
}

test_textbook_works_below_a_template() {
    {
        cat "$template"
        print_textbook
        print_main textbook_main.cpp
    } >"$pasted/textbook_below.cpp"
    assert_textbook_works textbook_below
}

test_textbook_works_in_a_template_that_includes_itself() {
    {
        print_textbook
        print_self_include_start
        cat "$template"
        print_main textbook_main.cpp
        print_self_include_end
    } >"$pasted/textbook_self_include.cpp"
    assert_textbook_works textbook_self_include
}

test_textbook_has_at_most_100_lines() {
    assert_between "$(grep -c '' scripts/textbook.hpp)" 1 100
}

test_textbook_compiles_alone_as_strict_cpp98() {
    run_command "$CXX" -std=c++98 -pedantic-errors -Wall -Wextra -Werror -fsyntax-only \
        scripts/textbook.hpp
    assert_success
}
