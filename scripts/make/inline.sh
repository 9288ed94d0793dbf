#!/bin/sh
# inline.sh FILE: prints FILE with each #include "NAME" replaced by that file, once, if it exists.
# After a #define of EIGHT_NO_MAIN, the solver's main is omitted. Byte order marks are removed:
# compilers accept one only at the start.
set -eu
if [ ! -f "$1" ] || [ ! -r "$1" ]; then
    echo "cannot read $1" >&2
    exit 1
fi
LC_ALL=C awk -f "$(dirname "$0")/inline.awk" -- "$1"
