// Answers the one-move case, in any standard of C++. It is not valid C.
#include <cstdio>

int main() { std::puts("r"); }
