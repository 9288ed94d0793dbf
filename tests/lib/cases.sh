# Sourced by the suites that judge a program on a directory of cases.
. tests/lib/assertions.sh
cases=$scratch/cases

# write_case NAME INPUT [OUTPUT]: INPUT and OUTPUT take printf escapes.
write_case() {
    mkdir -p "$cases"
    printf '%b' "$2" >"$cases/$1.in"
    printf '%b' "${3:-}" >"$cases/$1.out"
}

# The programs in tests/programs and tests/faulty that read no input answer this case.
write_one_move_case() {
    write_case one_move '1 2 3 4 5 6 7 x 8\n' 'r\n'
}

# A program opens the FIFO $scratch/survivors, and writes `started`. It writes `survived` some
# seconds later, unless it was killed. The reader sees EOF once every writer has ended.
watch_for_survivors() {
    mkfifo "$scratch/survivors"
    sort -u "$scratch/survivors" >"$scratch/survivors.log" &
    exec 4>"$scratch/survivors"
}

assert_no_survivor() {
    exec 4>&-
    wait
    assert_file_lines "$scratch/survivors.log" started
}
