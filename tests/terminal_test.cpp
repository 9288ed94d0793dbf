// The solver and the tools at a pseudo-terminal. run.sh exports the shell variables used here.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iterator>
#include <string>

#include "assert.hpp"

constexpr const char *ctrl_c = "\x03", *ctrl_d = "\x04", *ctrl_z = "\x1A", *ctrl_backslash = "\x1C";

// Runs a shell command in the foreground of a new terminal, whose path is in $terminal.
struct Terminal {
	int master = posix_openpt(O_RDWR | O_NOCTTY);

	explicit Terminal(const std::string& command) {
		assert_equal(master >= 0 && !grantpt(master) && !unlockpt(master), true, "posix_openpt");
		const char* const path = ptsname(master);
		const int device = open(path, O_RDWR | O_NOCTTY | O_CLOEXEC);
		assert_equal(device >= 0, true, "open");
		if (fork() == 0) {
			setsid();
			ioctl(device, TIOCSCTTY, 0);
			for (const int key : {SIGINT, SIGQUIT, SIGTSTP})
				std::signal(key, SIG_DFL);  // `make &` ignores them
			for (const int stream : {0, 1, 2}) dup2(device, stream);
			setenv("terminal", path, 1);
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

static void test_board_is_answered_on_enter() {
	const Terminal terminal("$solution");
	terminal.exchange_text("2 3 4 1 5 x 7 6 8\n", "ullddrurdllurdruldr\r\n");
	terminal.exchange_text("2 1 3\n4 5 6\n7 8 x\n", "unsolvable\r\n");
	terminal.exchange_text(ctrl_d, "");
	assert_success(true);
}

static void test_open_pipe_is_answered() {
	const Terminal terminal("{ yes 1234567x8 | head -n 300; echo 1234857x6; cat; } | $solution");
	terminal.exchange_text("", "urd\r\n");
	terminal.exchange_text(ctrl_d, "");
	assert_success(true);
}

static void test_check_shows_the_current_run() {
	const Terminal terminal("$build/check BOARDS=3 PROGRAM=$solution");
	terminal.exchange_text("", "random board 2 of 3");
	terminal.exchange_text("", "solution: AC");
	assert_success(true);
}

static void test_interrupt_kills_the_program() {
	const std::string program = "'sh tests/programs/sleep_at_terminal.sh'";
	for (const char* key : {ctrl_c, ctrl_backslash})
		for (const std::string& command : {"$build/check PROGRAM=" + program,
		                                   "sh scripts/run_cases.sh " + program + " tests/cases"}) {
			const Terminal terminal("ulimit -c 0; exec " + command);
			terminal.exchange_text("", "started");
			assert_equal(terminal.exchange_text(key, "").contains("not_killed"), false, command);
			assert_success(false);
		}
}

// `command` lets its program sleep for 2 s, and is suspended for longer than that.
static void assert_suspension_is_not_timed(const std::string& command) {
	const Terminal terminal(R"(
		set -m
		rm -f "$scratch/resume"
		program='sh tests/programs/wait_at_terminal.sh'
		)" + command + R"(
		touch "$scratch/resume"
		sleep 2.5
		echo resuming
		fg)");
	terminal.exchange_text("", "started");
	assert_equal(terminal.exchange_text(ctrl_z, "resuming").contains("finished"), false, command);
	terminal.exchange_text("", "");
	assert_success(true);
}

static void test_suspension_stops_the_program_and_its_timeout() {
	assert_suspension_is_not_timed(R"($build/check BOARDS=0 TIMEOUT=1 PROGRAM="$program")");
	assert_suspension_is_not_timed(R"($build/runner single "$program" 1 2 suspended)");
}

int main() {
	test_board_is_answered_on_enter();
	test_open_pipe_is_answered();
	test_check_shows_the_current_run();
	test_interrupt_kills_the_program();
	test_suspension_stops_the_program_and_its_timeout();
}
