// The solver and the tools at a pseudo-terminal. run.sh exports the shell variables used here.
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "assert.hpp"

// Runs a shell command in the foreground of a new terminal, which is also its descriptor 3.
struct Terminal {
	int master = posix_openpt(O_RDWR | O_NOCTTY);

	explicit Terminal(const std::string& command) {
		assert_equal(master >= 0 && !grantpt(master) && !unlockpt(master), true, "posix_openpt");
		const int device = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
		assert_equal(device >= 0, true, "open");
		if (fork() == 0) {
			setsid();
			ioctl(device, TIOCSCTTY, 0);
			for (const int key : {SIGINT, SIGQUIT})
				std::signal(key, SIG_DFL);  // `make &` ignores them
			for (const int stream : {0, 1, 2, 3}) dup2(device, stream);
			execlp("sh", "sh", "-c", command.c_str(), nullptr);
			_exit(1);
		}
		close(device);
	}

	// Types `input`, and reads until `expected`, or to EOF if it is empty.
	std::string exchange_text(const std::string& input, const std::string& expected) const {
		assert_equal(write(master, input.data(), input.size()), std::ssize(input));
		std::string output;
		for (char byte = 0; expected.empty() || !output.ends_with(expected); output += byte) {
			pollfd request = {master, POLLIN, 0};
			assert_equal(poll(&request, 1, 20000), 1, "timeout after: " + output);
			if (read(master, &byte, 1) != 1) break;
		}
		assert_equal(output.ends_with(expected), true, expected + " in: " + output);
		return output;
	}
};

static void assert_success(bool expected) {
	int status = -1;
	assert_equal(wait(&status) > 0 && status == 0, expected,
	             "wait status " + std::to_string(status));
}

int main() {
	const Terminal typed("$solution");
	typed.exchange_text("2 3 4 1 5 x 7 6 8\n", "ullddrurdllurdruldr\r\n");
	typed.exchange_text("2 1 3\n4 5 6\n7 8 x\n", "unsolvable\r\n");
	typed.exchange_text("\x04", "");  // one Ctrl-D
	assert_success(true);

	const Terminal open_pipe("{ yes 1234567x8 | head -n 300; echo 1234857x6; cat; } | $solution");
	open_pipe.exchange_text("", "urd\r\n");
	open_pipe.exchange_text("\x04", "");
	assert_success(true);

	const std::string check = "exec $build/check CASES=tests/cases BOARDS=3 PROGRAM=";
	Terminal(check + "$solution").exchange_text("", "random board 2 of 3");
	assert_success(true);

	const std::string sleeper = "'echo started >&3; sleep 10; echo survived >&3'";
	for (const char* key : {"\x03", "\x1C"})  // Ctrl-C and Ctrl-backslash
		for (const std::string& command :
		     {check + sleeper, "exec sh scripts/run_cases.sh " + sleeper + " tests/cases"}) {
			const Terminal interrupted("ulimit -c 0; " + command);
			interrupted.exchange_text("", "started");
			assert_equal(interrupted.exchange_text(key, "").contains("survived"), false, command);
			assert_success(false);
		}
}
