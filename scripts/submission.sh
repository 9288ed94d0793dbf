#!/bin/sh
# submission.sh FILE: prints FILE as one source for a judge, with no // comments or empty lines.
set -eu
source=$(sh "$(dirname "$0")/inline.sh" "$1")

# The start of a line, up to any point outside a string, a character or a comment. It has 3 groups.
code="([^\"'/]|/[^/*]|\"([^\"\\]|\\\\.)*\"|'([^'\\]|\\\\.)*')*"
symbol='[-+*%&|!=<>,;:?(){}]'

strip() { printf '%s\n' "$source" | sed -E -e "s@^($code)//.*@\\1@" -e 's/ +$//' -e '/^$/d'; }

# Drops the indentation and the spaces round symbols.
squeeze() {
    sed -E -e 's/^ +//' -e :again \
        -e "s@^($code$symbol) @\\1@" -e "s@^($code) ($symbol)@\\1\\5@" -e 't again'
}

case $1 in
*/uva652.cpp) strip | squeeze ;; # UVa may take only 10,000 bytes
*) strip ;;
esac
