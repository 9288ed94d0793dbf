# Answers, and leaves an orphan that reports to watch_for_survivors.
exec 3>"${scratch:?}/survivors"
echo started >&3
(
    sleep 5
    echo survived >&3
) &
"${solution:?}"
