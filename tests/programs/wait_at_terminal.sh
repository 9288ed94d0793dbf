# Answers once $scratch/resume exists, and tells $terminal when it starts and finishes.
echo started >"${terminal:?}"
until [ -e "${scratch:?}/resume" ]; do
    sleep 0.05
done
echo finished >"$terminal"
"${solution:?}"
