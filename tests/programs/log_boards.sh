# Appends its input to $scratch/boards.log, and answers it.
tee -a "${scratch:?}/boards.log" | "${solution:?}"
