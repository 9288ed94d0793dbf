# scripts/bench/bench.sh, with the solver as every baseline and with fixed timings.
. tests/lib/assertions.sh

# install_program SOURCE NAME
install_program() {
    cp "$1" "$scratch/bench/$2"
    chmod +x "$scratch/bench/$2"
}

install_programs() {
    mkdir "$scratch/bench"
    cp "$build/checker" "$build/generate" "$scratch"
    for name in solution ida_star bfs_table textbook; do
        install_program "$solution" "$name"
    done
    install_program "$build/judges/hdu3567" hdu3567
    install_program "$build/judges/hdu3567" ida_star_hdu3567
    install_program tests/programs/fixed_timings.sh benchmark
}

test_table_has_the_ratios_of_the_timings() {
    install_programs
    echo true >"$scratch/checker" # the next test covers the verification
    run_command sh scripts/bench/bench.sh "$scratch" 1
    assert_status 0
    tr -d ' ' <"$scratch/stdout" >"$scratch/table"
    run_command cat "$scratch/table"
    assert_output_line '|thesample|0.50|10.00|8.00|3.00|2.00|5.00|1.50|1.5|'
    assert_output_line '|362880boards|0.50||8.00|3.00|2.00||1.50|1.5|'
    assert_output_line '|HDU3567,2000pairs|0.50||8.00||2.00||4.00|1.5|'
}

test_wrong_baseline_is_not_timed() {
    install_programs
    install_program "$build/judges/acwing845" ida_star
    run_command sh scripts/bench/bench.sh "$scratch" 1
    assert_status 1
    assert_output_line 'ida_star: line 1: move 1 (1) is not u, d, l or r.*'
    assert_output_lacks 'the sample'
}
