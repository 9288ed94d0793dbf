#!/bin/sh
# Prints snippet.hpp with the solver in place of its #include. A template's `#define int long long`
# is suspended while a system header is read; C++26 forbids `#undef int` without that macro.
set -eu
cd "$(dirname "$0")"
sed '/^#define EIGHT_NO_MAIN/,$d' snippet.hpp
awk '
    /^\/\/ ---- Input/ { is_complete = 1; exit }
    /^#include/ { print "#pragma push_macro(\"int\")\n#ifdef int\n#undef int\n#endif" }
    { print }
    /^#include/ { print "#pragma pop_macro(\"int\")" }
    END { exit !is_complete }' ../solution.cpp || exit 1
sed '1,/^#include/d' snippet.hpp | sed 1d
