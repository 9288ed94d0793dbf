// Answers the one-move case with a lambda, which GCC 16 accepts even as C++98.
#include <cstdio>

int main() {
	[] { std::puts("r"); }();
}
