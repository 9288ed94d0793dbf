#!/bin/sh
# bench.sh BUILD_DIRECTORY SEED: verifies, then times, the solver and the baselines.
set -eu
seed=$2
cd "$1/bench"

# print_row TITLE IDA_STAR SOLVER [TABLE [A_STAR]]: times the programs on the file `input`.
# The last two leave the caches cold, so the empty program is the one that runs after them.
print_row() {
    title=$1
    shift
    figures=$(./benchmark input empty "$@")
    echo "$figures" | awk -v title="$title" '
        function format_number(value) { return value ? sprintf("%.2f", value) : "" }
        { empty = $1; ida = $3; ours = $5; peak = $6; table = $7; usual = $9 }
        { printf "| %-19s | %5.2f | %8s | %7.2f | %6s | %6.2f | %6s | %8.2f | %7.1f |\n", title, empty,
            format_number(usual), ida, format_number(table), ours, format_number(usual / ours),
            (table && table < ida ? table : ida) / ours, peak }'
}

# run_workload TITLE, with the boards on standard input
run_workload() {
    cat >input
    programs='ida_star solution bfs_table'
    [ "$(wc -l <input)" -gt 10000 ] || programs="$programs a_star" # too slow on all boards
    for program in $programs; do
        "./$program" <input >output
        verdict=$(../checker input output 2>&1) || { echo "$program: $verdict" >&2 && exit 1; }
    done
    # shellcheck disable=SC2086 # programs is a list
    print_row "$1" $programs
}

hardest='8 6 7 2 5 4 3 x 1'
echo '| Workload (ms)       | Empty | Usual A* |    IDA* |  Table |   Ours | vs. A* | vs. best | Peak MB |'
echo '|---------------------|------:|---------:|--------:|-------:|-------:|-------:|---------:|--------:|'
echo '2 3 4 1 5 x 7 6 8' | run_workload 'the sample'
echo "$hardest" | run_workload 'a hardest board'
for count in 10 50 100 300 1000 10000 362880; do
    ../generate "$seed" "$count" | run_workload "$count boards"
done
yes "$hardest" | head -n 1000 | run_workload '1000 of the hardest'

# Boards that can reach one goal can reach each other. The two searches verify each other.
{ echo 200 && ../generate "$seed" 400 0 31 | tr -d ' ' | tr x X; } >input
./ida_star_hdu3567 <input >output
./hdu3567 <input | cmp - output
print_row 'HDU 3567, 200 pairs' ida_star_hdu3567 hdu3567
