# Uses CPU time in one short-lived child after another, and never exits.
while true; do
    dd if=/dev/zero of=/dev/null bs=1048576 count=500 2>/dev/null
done
