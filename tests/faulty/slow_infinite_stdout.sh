# Prints ten lines a second until it is killed.
while echo r; do
    sleep 0.1
done
