# Prints a prompt before its answer.
printf 'Enter a board: '
"${solution:?}"
