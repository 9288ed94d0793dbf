# scripts/make/inline.sh, which makes one file of a judge's sources.
. tests/lib/assertions.sh

# run_inline SOURCE: SOURCE takes printf escapes.
run_inline() {
    printf '%b' "$1" >"$scratch/judge.cpp"
    run_command sh scripts/make/inline.sh "$scratch/judge.cpp"
}

test_submission_keeps_each_source_line() {
    cat solution.cpp scripts/judges/counted.hpp scripts/judges/uva652.cpp |
        sed '/^#ifndef EIGHT_NO_MAIN/,/^#endif/d' |
        grep -v -e EIGHT_NO_MAIN -e '^#include "' |
        sort >"$scratch/source_lines"
    run_command sh scripts/make/inline.sh scripts/judges/uva652.cpp
    assert_status 0
    sort "$scratch/stdout" >"$scratch/submission_lines"
    assert_same_file "$scratch/source_lines" "$scratch/submission_lines"
}

test_text_is_copied_exactly_without_a_last_newline() {
    code='/* https://example.com */ int c = a + ++b;  // \n'
    printf '%s\n\n#define LIMIT (3 + 4)' "$code" >"$scratch/part.hpp"
    run_inline '#include "part.hpp"\n  int last;'
    assert_success "$code" '' '#define LIMIT (3 + 4)' '  int last;'
}

test_include_may_have_any_spacing() {
    echo 'int part;' >"$scratch/part.hpp"
    run_inline ' #  include"part.hpp"\n'
    assert_success 'int part;'
}

test_system_header_in_quotes_is_kept() {
    run_inline '#include "stdio.h"\n#include "stdio.h"\n'
    assert_success '#include "stdio.h"' '#include "stdio.h"'
}

test_byte_order_mark_is_removed() {
    run_inline '\0357\0273\0277int first;\n'
    assert_success 'int first;'
}

test_only_the_main_of_the_solver_is_removed() {
    run_inline '#define EIGHT_NO_MAIN
int before;
# ifndef EIGHT_NO_MAIN
  #ifdef LOCAL
int local;
  #endif
int main;
#endif
#ifdef AFTER
#endif
// after'
    assert_success 'int before;' '#ifdef AFTER' '#endif' '// after'
}

test_main_is_kept_unless_eight_no_main_is_defined() {
    run_command sh scripts/make/inline.sh solution.cpp
    assert_status 0
    assert_same_file solution.cpp "$scratch/stdout"
}

test_file_is_inlined_once_by_any_path() {
    mkdir "$scratch/lib"
    printf '%s\r\n' '#pragma once' '#include "lib/search.hpp"' >"$scratch/board.hpp"
    echo 'int board;' >>"$scratch/board.hpp"
    printf '%s\n' '#include "../board.hpp"' 'int search;' >"$scratch/lib/search.hpp"
    run_inline "#include \"./board.hpp\"\n#include \"$scratch/lib//search.hpp\"\n"
    assert_success 'int search;' 'int board;'
}

test_file_inside_an_include_guard_is_inlined_once() {
    echo 'int board;' >"$scratch/board.hpp"
    printf '%s\n' '#ifndef G' '#define G' '#include "board.hpp"' '#endif' >"$scratch/search.hpp"
    run_inline '#include "search.hpp"\n#include "board.hpp"\n'
    assert_success '#ifndef G' '#define G' 'int board;' '#endif'
}

test_file_from_a_branch_that_has_ended_is_inlined_again() {
    echo 'int board;' >"$scratch/board.hpp"
    include='#include "board.hpp"\n'
    run_inline "#ifdef LOCAL\n$include$include#else\n$include#endif\n$include$include"
    assert_success '#ifdef LOCAL' 'int board;' '#else' 'int board;' '#endif' 'int board;'
}

test_missing_file_is_an_error() {
    run_command sh scripts/make/inline.sh "$scratch/missing.cpp"
    assert_error 1 "cannot read $scratch/missing.cpp"
}
