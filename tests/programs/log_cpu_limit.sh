# Writes its RLIMIT_CPU to $scratch/cpu_limit, and answers.
# shellcheck disable=SC3045 # dash, bash and BusyBox all have ulimit -t
ulimit -t >"${scratch:?}/cpu_limit"
"${solution:?}"
