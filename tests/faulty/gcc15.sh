# A stub of GCC 15: prints the value of its macro _GLIBCXX_RELEASE.
echo 15
