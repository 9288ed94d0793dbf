# Prints the file $scratch/fixed_output, whatever the input.
cat "${scratch:?}/fixed_output"
