#!/bin/sh
# Prints snippet.hpp with the solver in place of its #include.
set -eu
cd "$(dirname "$0")"
if ! grep -qs '^// ---- Input' ../../solution.cpp; then
    echo 'solution.cpp has no line "// ---- Input", where the snippet ends' >&2
    exit 1
fi

# Prints solution.cpp up to its input section. A template's `#define int long long` is suspended
# while a system header is read; C++26 forbids `#undef int` without that macro.
print_solver() {
    awk '
        /^\/\/ ---- Input/ { exit }
        /^#include/ {
            print "#pragma push_macro(\"int\")\n#ifdef int\n#undef int\n#endif"
            print
            print "#pragma pop_macro(\"int\")"
            next
        }
        { print }' ../../solution.cpp
}

sed '/^#define EIGHT_NO_MAIN/,$d' snippet.hpp
print_solver
sed -n '/^namespace eight/,$p' snippet.hpp
