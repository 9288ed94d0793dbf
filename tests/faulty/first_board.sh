# Answers only the first board.
head -n 1 | "${solution:?}"
