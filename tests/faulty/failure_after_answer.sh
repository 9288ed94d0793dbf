# Answers, and then exits with status 1.
"${solution:?}"
exit 1
