# Sourced by the suites that assemble programs from the snippet or the textbook A*.
. tests/lib/assertions.sh
# The programs stay in the build directory, so that a later run need not compile them again.
pasted=$build/pasted
mkdir -p "$pasted"

print_snippet() {
    make -s snippet
}

# compile_pasted PROGRAM SOURCE...
compile_pasted() {
    program=$1
    shift
    # shellcheck disable=SC2086 # CXX and CXXFLAGS are lists of words
    sh scripts/make/compile_if_changed.sh "$program" $CXX -std=c++23 $CXXFLAGS "$@"
}
