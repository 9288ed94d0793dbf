// A function lacks its return statement, so an optimized build crashes.
#include <cstdio>

int print_answer() { std::puts("r"); }

int main() {
	print_answer();
	return 0;
}
