# The make targets without a suite of their own, and when a program is rebuilt.
. tests/lib/project.sh
versioned_compiler="sh $PWD/tests/programs/versioned_compiler.sh $CXX"

# include_header NAME: moves the string "unsolvable" from the solver into a header.
include_header() {
    echo '"unsolvable"' >"$1"
    edit_file solution.cpp "s|\"unsolvable\"|\\
#include \"$1\"\\
|"
}

test_run_solves_standard_input() {
    enter_project_copy
    run_with_input '2 3 4 1 5 x 7 6 8\n' make -s run
    assert_success ullddrurdllurdruldr
}

test_edit_to_an_included_header_rebuilds() {
    enter_project_copy
    include_header "it's a header.hpp"
    run_with_input 21345678x make -s run
    assert_success unsolvable
    edit_file "it's a header.hpp" s/unsolvable/impossible/
    run_with_input 21345678x make -s run
    assert_success impossible
}

test_deleted_header_fails_the_build() {
    enter_project_copy
    include_header word.hpp
    make -s build/solution
    rm word.hpp
    run_with_input 21345678x make -s run
    assert_make_failure
    assert_output_contains word.hpp
}

test_new_flags_rebuild() {
    enter_project_copy
    run_make test CXXFLAGS=-DEIGHT_NO_MAIN
    assert_make_failure
    assert_output_contains main
}

test_new_compiler_version_rebuilds() {
    enter_project_copy
    compiler_version=1 make -s build/solution CXX="$versioned_compiler" CXXFLAGS=
    touch -t 200001010000 build/solution
    compiler_version=1 make -s build/solution CXX="$versioned_compiler" CXXFLAGS=
    assert_equal "$(find build/solution -newer Makefile)" ''
    compiler_version=2 make -s build/solution CXX="$versioned_compiler" CXXFLAGS=
    assert_equal "$(find build/solution -newer Makefile)" build/solution
}

test_edit_rebuilds_without_a_fingerprint() {
    enter_project_copy
    # Without $compiler_version, this compiler fails to print its version.
    make -s build/solution CXX="$versioned_compiler" CXXFLAGS=
    edit_file solution.cpp 's/"unsolvable"/"impossible"/'
    run_with_input 21345678x make -s run CXX="$versioned_compiler" CXXFLAGS=
    assert_success impossible
}

test_deleted_program_is_rebuilt() {
    enter_project_copy
    rm build/solution
    run_with_input 1234567x8 make -s run
    assert_success r
}

test_check_rebuilds_the_solver() {
    enter_project_copy
    break_every_answer
    run_make check PROGRAM=build/solution
    assert_make_failure
    assert_last_line 'build/solution: WA'
}

test_check_works_while_the_solver_does_not_compile() {
    enter_project_copy
    edit_file solution.cpp 's/int /integer /'
    run_make check PROGRAM=false
    assert_make_failure
    assert_last_line 'false: RE'
}

test_old_compiler_gets_one_line() {
    old_compiler="sh $PWD/tests/faulty/gcc15.sh"
    enter_project_copy
    for compiler in "$old_compiler" false; do
        for target in test check submission; do
            run_make "$target" CXX="$compiler"
            assert_make_error "need GCC 16 or later, and CXX=$compiler is not"
        done
    done
}

test_replaced_solver_is_a_one_line_error_where_it_is_included() {
    enter_project_copy uva652
    sh scripts/make/inline.sh scripts/textbook.cpp >solution.cpp
    for target in snippet build/steps submission; do
        run_make "$target" JUDGE=uva652
        assert_make_error "needs this project's solver, but solution.cpp has no EIGHT_NO_MAIN"
    done
}

test_help_lists_the_targets_variables_and_judges() {
    run_make help
    assert_status 0
    assert_output_line '  submission .*'
    assert_output_line '  MEMORY .*'
    assert_output_line '  JUDGE  *poj1077 hdu1043 zoj1217 acwing179;'
    assert_output_line '.* also acwing845 hdu3567 lightoj1139 luogu1379 uva652'
}

test_indented_row_of_the_table_is_a_judge() {
    enter_project_copy
    printf '\tnew1\taccepted one 2 128 ? ?\n' >>scripts/judges/table.txt
    run_make help
    assert_output_contains 'acwing179 new1;'
}

test_clean_deletes_only_its_own_build_directory() {
    enter_project_copy
    mkdir conda
    export BUILD=conda
    run_make clean
    assert_status 0
    assert_equal "$(echo */)" 'conda/ scripts/ tests/'
}
