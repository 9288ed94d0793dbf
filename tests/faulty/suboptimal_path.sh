# Adds two moves to each path that starts with r.
"${solution:?}" | sed 's/^r/rlr/'
