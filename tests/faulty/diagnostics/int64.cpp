// Answers the one-move case with __int64, which only compilers for Windows have.
#include <stdio.h>

int main() {
	const unsigned __int64 mask = (__int64)1 << 40;
	puts(mask >> 40 == 1 ? "r" : "l");
	return 0;
}
