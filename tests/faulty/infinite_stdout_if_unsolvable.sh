# Writes to stdout until it is killed, if its only board is unsolvable.
answers=$("${solution:?}")
[ "$answers" != unsolvable ] || exec yes
echo "$answers"
