#!/bin/sh
# Prints snippet.hpp with the solver in place of its #include.
set -eu
cd "$(dirname "$0")"

# Prints solution.cpp up to its input section. A template's `#define int long long` is suspended
# while a system header is read; C++26 forbids `#undef int` without that macro.
print_solver() {
    awk '
        /^\/\/ ---- Input/ {
            is_complete = 1
            exit
        }
        /^#include/ {
            print "#pragma push_macro(\"int\")\n#ifdef int\n#undef int\n#endif"
            print
            print "#pragma pop_macro(\"int\")"
            next
        }
        { print }
        END { exit !is_complete }' ../solution.cpp
}

sed '/^#define EIGHT_NO_MAIN/,$d' snippet.hpp
print_solver || exit 1
sed -n '/^namespace eight/,$p' snippet.hpp
