# Prints ten answers a second.
"${solution:?}" | while read -r answer; do
    sleep 0.1
    echo "$answer"
done
