# Answers only the first 20 boards.
head -n 20 | "${solution:?}"
