// A pipe that closes its descriptors.
#pragma once
#include <unistd.h>

#include "cleanup.hpp"

struct Pipe {
	int read_end = -1, write_end = -1;

	Pipe() {
		int ends[2] = {};
		require_success(pipe(ends) == 0, "pipe");
		read_end = ends[0];
		write_end = ends[1];
	}
	~Pipe() {
		close(read_end);
		if (write_end >= 0) close(write_end);
	}
	void close_write_end() {
		close(write_end);
		write_end = -1;
	}
};
