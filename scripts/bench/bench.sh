#!/bin/sh
# bench.sh BUILD_DIRECTORY SEED: verifies, then times, the solver and the baselines.
set -eu
seed=$2
cd "$1/bench"
hardest_board='8 6 7 2 5 4 3 x 1'
row_format='| %-20s | %5s | %11s | %7s | %6s | %12s | %6s | %8s | %7s |\n'

print_header() {
    # shellcheck disable=SC2059 # the format is shared with awk
    printf "$row_format" 'Workload (ms)' Empty 'Textbook A*' 'IDA*' Table solution.cpp 'vs. A*' \
        'vs. best' 'Peak MB'
    # shellcheck disable=SC2059
    printf "$row_format" - - - - - - - - - | sed -e 's/- |/-:|/g' -e 's/ /-/g'
}

# print_row TITLE IDA_STAR SOLVER [BASELINE...]: times the programs on the file `input`, and prints
# a row of the table. They run round-robin: `empty`, and then the arguments in order. The other
# baselines evict the CPU caches, so they come last: then only `empty` starts with cold caches.
print_row() {
    title=$1
    shift
    ./benchmark input empty "$@" >measurements
    awk -v format="$row_format" -v title="$title" -v ida_star="$1" -v solver="$2" '
        function format_number(value) { return value ? sprintf("%.2f", value) : "" }
        BEGIN { ms["textbook"] = ms["bfs_table"] = 0 } # not every row has these programs
        {
            ms[$1] = $2
            megabytes[$1] = $3
        }
        END {
            best_ms = ms[ida_star]
            if (ms["bfs_table"] && ms["bfs_table"] < best_ms) best_ms = ms["bfs_table"]
            printf format, title,
                format_number(ms["empty"]),
                format_number(ms["textbook"]),
                format_number(ms[ida_star]),
                format_number(ms["bfs_table"]),
                format_number(ms[solver]),
                format_number(ms["textbook"] / ms[solver]),
                format_number(best_ms / ms[solver]),
                sprintf("%.1f", megabytes[solver])
        }' measurements
}

verify_answers() {
    "./$1" <input >output
    if ! message=$(../checker input output 2>&1); then
        echo "$1: $message" >&2
        exit 1
    fi
}

# run_workload TITLE, with the boards on standard input
run_workload() {
    cat >input
    title=$1
    set -- ida_star solution bfs_table
    if [ "$(wc -l <input)" -le 10000 ]; then # the textbook A* is too slow on all boards
        set -- "$@" textbook
    fi
    for program; do
        verify_answers "$program"
    done
    print_row "$title" "$@"
}

# run_hdu3567_workload PAIR_COUNT: each pair is two solvable boards, so a path joins them.
# The checker cannot read this format; instead, IDA* and the solver must print the same output.
run_hdu3567_workload() {
    echo "$1" >input
    ../generate "$seed" $((2 * $1)) 0 31 | tr -d ' ' | tr x X >>input
    ./ida_star_hdu3567 <input >output
    ./hdu3567 <input | cmp - output
    print_row "HDU 3567, $1 pairs" ida_star_hdu3567 hdu3567
}

print_header
echo '2 3 4 1 5 x 7 6 8' | run_workload 'the sample'
echo "$hardest_board" | run_workload 'a hardest board'
for count in 10 50 100 300 1000 10000 362880; do
    ../generate "$seed" "$count" | run_workload "$count boards"
done
yes "$hardest_board" | head -n 1000 | run_workload '1000 of the hardest'
run_hdu3567_workload 200
run_hdu3567_workload 2000
