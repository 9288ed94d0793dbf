/* Answers the one-move case. It is neither C++ nor C23, and needs the math library. */
#include <math.h>
#include <stdio.h>

typedef int bool;

int main(void) {
	const volatile double class = 8;
	const bool is_two = cbrt(class) > 1.9;
	puts(is_two ? "r" : "l");
	return 0;
}
