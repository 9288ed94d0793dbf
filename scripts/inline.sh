#!/bin/sh
# inline.sh FILE: prints FILE without the solver's main, and with each #include "NAME" replaced by
# that file if it exists. Byte order marks are removed: compilers accept one only at the start.
set -eu
[ -r "$1" ] || { echo "cannot read $1" >&2 && exit 1; }
LC_ALL=C awk '
    function inline_file(path,    status, line, directive, depth, parts, included) {
        while ((status = (getline line <path)) > 0) {
            sub("^\357\273\277", "", line)
            directive = line
            gsub(/[ \t]/, "", directive)
            if (directive ~ /^#ifndefEIGHT_NO_MAIN/ || (depth && directive ~ /^#if/)) ++depth
            if (depth) depth -= (directive ~ /^#endif/)
            else if (directive ~ /^#include"/) {
                split(line, parts, "\"")
                included = substr(path, 1, match(path, "[^/]*$") - 1) parts[2]
                if (!inline_file(included)) print line
            } else if (directive !~ /^#defineEIGHT_NO_MAIN/) print line
        }
        close(path)
        return status == 0
    }
    BEGIN { inline_file(ARGV[1]) }' "$1"
