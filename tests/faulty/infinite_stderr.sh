# Writes to stderr until it is killed.
exec yes >&2
