// Answers the one-move case, after it uses the resources that its environment names:
// USER_MS or SYSTEM_MS of CPU time, and MEGABYTES of memory.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>

static volatile char memory[100 << 20];
static char buffer[1 << 16];

static long get_variable(const char* name) {
	const char* const text = std::getenv(name);
	return text == nullptr ? 0 : std::strtol(text, nullptr, 10);
}

static long get_cpu_ms() { return std::clock() / (CLOCKS_PER_SEC / 1000); }

int main() {
	while (get_cpu_ms() < get_variable("USER_MS"))
		for (int index = 0; index < 100000; ++index) memory[0] = 1;

	const int zeros = open("/dev/zero", O_RDONLY);
	if (zeros < 0) return 1;
	while (get_cpu_ms() < get_variable("SYSTEM_MS"))
		if (read(zeros, buffer, sizeof buffer) < 0) return 1;

	const long size = get_variable("MEGABYTES") << 20;
	for (long index = 0; index < size; index += 4096) memory[index] = 1;
	std::puts("r");
}
