# Expected with TIMEOUT=0.1: TLE*no exit in 0.2 s of wall-clock time
(sleep 5 && echo survived >&3 &)
sleep 5
