# Writes to stdout until it is killed.
exec yes
