#!/bin/sh
# A stub of the benchmark tool, with the same timings for every input.
shift
for program; do
    case $program in
    empty) echo "$program 0.5 1" ;;
    textbook) echo "$program 10 1" ;;
    bfs_table) echo "$program 3 1" ;;
    ida_star*) echo "$program 8 1" ;;
    *) echo "$program 2 1.5" ;;
    esac
done
