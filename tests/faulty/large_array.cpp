// Uses 100 MB, and then sleeps: the check must not wait for that.
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <ostream>
#include <string>

static volatile char memory[100 << 20];

int main() {
	const char* const scratch = std::getenv("scratch");
	if (scratch == nullptr) return 1;
	std::ofstream process_log(std::string(scratch) + "/process_log");
	process_log << "started\n" << std::flush;
	for (int index = 0; index < 100 << 20; index += 4096) memory[index] = 1;
	sleep(5);
	process_log << "not_killed\n";
}
