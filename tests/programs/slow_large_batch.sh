# Answers, and uses 0.4 s of CPU time if there are 1,000 boards.
tee "${scratch:?}/boards" | "${solution:?}"
if [ "$(grep -c . "$scratch/boards")" -eq 1000 ]; then
    USER_MS=400 "$scratch/use_resources" >/dev/null
fi
