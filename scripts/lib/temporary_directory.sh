# Sourced by the scripts that need one: creates $temporary_directory, and removes it on exit.
temporary_directory=$(mktemp -d) || exit 2
trap 'rm -rf "$temporary_directory"' EXIT
trap 'exit 2' HUP INT PIPE QUIT TERM
