#!/bin/sh
# compile_if_changed.sh TARGET COMMAND...: compiles TARGET with COMMAND, unless the same command
# and compiler built it from files with the same contents. Timestamps are not used: mv keeps an old
# one.
set -eu
target=$1
shift
fingerprint_file=$target.fingerprint
new_target=$target.$$

# Converts the compiler's make rule to the list of its prerequisites, quoted for xargs.
list_prerequisites() {
    sed -e 's/^target://' -e 's/\\$//' -e 's/\$\$/$/g' -e "s/['\"]/\\\\&/g"
}

print_fingerprint() {
    printf '%s\n' "$@"
    "$@" --version || return
    rule=$("$@" -M -MT target -MF -) || return
    printf '%s\n' "$rule" | list_prerequisites | xargs cksum
}

# Without a fingerprint, as when a header is missing, the compiler always runs.
fingerprint=$(print_fingerprint "$@" 2>/dev/null) || fingerprint=
old_fingerprint=$(cat "$fingerprint_file" 2>/dev/null) || old_fingerprint=
if [ -f "$target" ] && [ -n "$fingerprint" ] && [ "$fingerprint" = "$old_fingerprint" ]; then
    exit 0
fi

# The rename is atomic, so a concurrent make never runs an incomplete file.
trap 'rm -f "$new_target"' EXIT
trap 'exit 2' HUP INT QUIT TERM
mkdir -p "$(dirname "$target")"
rm -f "$fingerprint_file"
"$@" -o "$new_target"
mv -f "$new_target" "$target"
printf '%s\n' "$fingerprint" >"$fingerprint_file"
