# Answers, leaves an orphan, and sleeps.
sh tests/programs/orphan.sh
sleep 5
