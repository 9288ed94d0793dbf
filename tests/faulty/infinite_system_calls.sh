# Uses system time in a child, and never exits.
dd if=/dev/zero of=/dev/null bs=1048576
exit 1
