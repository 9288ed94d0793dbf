# versioned_compiler.sh COMPILER ARGUMENT...: runs COMPILER, but prints $compiler_version as its
# version.
case $* in
*--version) echo "${compiler_version:?}" ;;
*) exec "$@" ;;
esac
