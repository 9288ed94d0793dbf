#!/bin/sh
# inline.sh FILE: prints FILE without the solver's main, and with each #include "NAME" replaced by
# that file if it exists. Byte order marks are removed: compilers accept one only at the start.
set -eu
if [ ! -r "$1" ]; then
    echo "cannot read $1" >&2
    exit 1
fi
LC_ALL=C awk -f "$(dirname "$0")/inline.awk" "$1"
