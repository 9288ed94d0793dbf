#!/bin/sh
# build_silently.sh COMMAND...: runs a build, and prints the start of its output only if it fails.
set -u
if ! log=$("$@" 2>&1); then
    printf '%s\n' "$log" | head -n 30 | cut -c 1-200
    exit 1
fi
