# Runs ten children that use 0.1 s of CPU time each, and then sleeps.
for _ in 1 2 3 4 5 6 7 8 9 10; do
    USER_MS=100 "${scratch:?}/use_resources"
done
sleep 5
