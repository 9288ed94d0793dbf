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

# A program opens the FIFO $scratch/process_log, and writes `started`. It writes `not_killed` some
# seconds later, unless it was killed. The reader sees EOF once every writer has ended.
start_process_log() {
    mkfifo "$scratch/process_log"
    sort -u "$scratch/process_log" >"$scratch/process_log.txt" &
    exec 4>"$scratch/process_log"
}

assert_process_was_killed() {
    exec 4>&-
    wait
    assert_file_lines "$scratch/process_log.txt" started
}
