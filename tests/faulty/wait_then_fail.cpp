// Creates $scratch/started, waits for $scratch/resume, and prints a wrong answer.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

int main() {
	const char* const scratch = std::getenv("scratch");
	if (scratch == nullptr || chdir(scratch) != 0) return 1;
	close(creat("started", 0600));
	while (access("resume", F_OK) != 0) usleep(10000);
	std::puts("u");
}
