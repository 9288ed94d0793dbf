# Answers, after a wrong line if stdin is not an unlinked file, or a descriptor 3 to 9 is open.
find -L /dev/stdin ! -type f -o -links +0
for descriptor in 3 4 5 6 7 8 9; do
    if [ -e "/dev/fd/$descriptor" ]; then
        echo "descriptor $descriptor is open"
    fi
done
"${solution:?}"
