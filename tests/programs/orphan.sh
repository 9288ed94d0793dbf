# Answers, and leaves an orphan that writes to the FIFO of start_process_log.
exec 3>"${scratch:?}/process_log"
echo started >&3
(
    sleep 5
    echo not_killed >&3
) &
"${solution:?}"
