# Exits with status 3 on an unsolvable board, and answers any other wrongly.
[ "$("${solution:?}")" != unsolvable ] || exit 3
echo wrong
