# Takes 0.1 s for each answer that is not empty.
"${solution:?}" | while read -r answer; do
    [ -z "$answer" ] || sleep 0.1
    echo "$answer"
done
