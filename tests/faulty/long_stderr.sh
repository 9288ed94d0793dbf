# Writes a long line with a control character and 9,999 more lines to stderr, and exits with 3.
printf '\033%09999d\n' 0 >&2
awk 'BEGIN { for (number = 2; number <= 10000; ++number) print "line", number }' >&2
exit 3
