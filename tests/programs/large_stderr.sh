# Answers, after it writes 20 MB to stderr and to a file.
yes | head -c 20000000 | tee "${scratch:?}/debug.log" >&2
"${solution:?}"
