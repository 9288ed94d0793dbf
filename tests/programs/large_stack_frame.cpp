// Answers the one-move case, with a stack frame of 12 MB.
#include <cstdio>

int main() {
	volatile char frame[12 << 20];
	for (int index = (12 << 20) - 1; index >= 0; index -= 4096) frame[index] = 'r';
	std::printf("%c\n", frame[4095]);
}
