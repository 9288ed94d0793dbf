# scripts/inline.sh, which makes one file of a judge's sources.

print_missing_lines() {
    cat solution.cpp scripts/judges/counted.hpp scripts/judges/uva652.cpp | sed '/^#ifndef EIGHT_NO_MAIN/,/^#endif/d' |
        grep -v -e EIGHT_NO_MAIN -e '^#include "' | grep -vxF -f "${build:?}/uva652.cpp"
}
run_test 'a submission keeps each source line' assert_output 1 '' '' print_missing_lines

# test_inline NAME SOURCE OUTPUT
test_inline() {
    printf '%b' "$2" >"${scratch:?}/judge.cpp"
    run_test "inline: $1" assert_output 0 "$3" '' sh scripts/inline.sh "$scratch/judge.cpp"
}
code='/* https://example.com */ int c = a + ++b;  // \\n\n\n#define LIMIT (3 + 4)'
printf '%b' "$code" >"$scratch/part.hpp"
test_inline 'no last newline' '#include "part.hpp"\n  int last;' "$code\n  int last;\n"
test_inline 'any spacing, and a system header' ' #  include"part.hpp"\n#include "stdio.h"' "$code\n#include \"stdio.h\"\n"
test_inline "only the solver's main and a byte order mark are removed" '\0357\0273\0277int before;\n# ifndef EIGHT_NO_MAIN
  #ifdef LOCAL\nint local;\n  #endif\nint main;\n#endif\n#ifdef AFTER\n#endif\n// after\n' 'int before;\n#ifdef AFTER\n#endif\n// after\n'
