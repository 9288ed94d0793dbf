# Uses CPU time, and never exits.
while true; do
    true
done
