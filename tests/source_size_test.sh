# `runner size`, which prints the size of a submission.
. tests/lib/assertions.sh
file=$scratch/mine.cpp

# run_size LINE_COUNT LINE_END JUDGE: each line has 10 bytes when it is submitted.
run_size() {
    yes "$(printf '// 45678%b' "$2")" | head -n "$1" >"$file"
    run_command "$RUNNER" size "$file" "$3"
}

test_size_at_the_limit_gets_no_note_with_any_line_end() {
    for line_end in '\n' '\r\n'; do
        run_size 1600 "$line_end" zoj1217
        assert_success "$file: 16000 bytes with CRs"
    done
}

test_size_above_the_limit_of_the_judge_gets_a_note() {
    run_size 1601 '\n' zoj1217
    assert_success "$file: 16010 bytes with CRs" \
        'Note: that exceeds 16000 bytes, the unconfirmed size limit for zoj1217'
}

test_default_limit_is_20000_bytes() {
    for judge in hdu1043 uva652; do
        run_size 2001 '\n' "$judge"
        assert_status 0
        assert_last_line "Note: that exceeds 20000 bytes, the unconfirmed size limit for $judge"
    done
}
