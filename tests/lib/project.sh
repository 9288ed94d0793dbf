# Sourced by the suites that edit a copy of the project, and run make there.
. tests/lib/assertions.sh

# enter_project_copy [JUDGE...]: the copy has the built programs, and only these judges' files.
enter_project_copy() {
    project=$scratch/project
    mkdir -p "$project/build/judges" "$project/tests/judges"
    cp -R Makefile solution.cpp scripts "$project"
    cp -R tests/cases tests/assert.hpp tests/write_all_boards.cpp "$project/tests"
    for name in check checker runner solution textbook write_all_boards; do
        cp -p "$build/$name" "$build/$name.fingerprint" "$project/build"
    done
    cp -Rp "$build/all_boards" "$build/judges" "$project/build"
    rm "$project"/scripts/judges/*.cpp
    for judge; do
        cp "scripts/judges/$judge.cpp" "$project/scripts/judges"
        cp -R "tests/judges/$judge" "$project/tests/judges"
    done
    cd "$project" || exit
}

# edit_file FILE SED_SCRIPT: the result is older than any build, as after `mv`.
edit_file() {
    sed "$2" "$1" >"$scratch/edited"
    if cmp -s "$1" "$scratch/edited"; then
        fail_test "'$2' does not change $1"
    fi
    mv "$scratch/edited" "$1"
    touch -t 200001010000 "$1"
}

# Makes the solver print a wrong line before each answer.
break_every_answer() {
    edit_file solution.cpp 's/std::puts(/std::puts("?") + &/'
}

make_heuristic_inadmissible() {
    edit_file solution.cpp 's|= get_cell_distance(cell, target)|& * 4 / 3|'
}

# assert_make_error TEXT: the whole output is one line that contains TEXT.
assert_make_error() {
    assert_status 2
    assert_output_contains "$1"
    assert_max_line_count 1
}

run_make() {
    run_command make -s "$@"
}

# make failed, and printed at most 50 lines.
assert_make_failure() {
    assert_status 2
    assert_max_line_count 50
}
