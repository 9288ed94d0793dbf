# Tells $terminal when it starts, and if it is still running 10 s later.
exec >"${terminal:?}"
echo started
sleep 10
echo not_killed
