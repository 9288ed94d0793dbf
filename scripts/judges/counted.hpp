#include <cctype>
#include <cstdio>

#define EIGHT_NO_MAIN
#include "../../solution.cpp"  // IWYU pragma: export

// Reads input that starts with the number of cases, alone on its line.
class CountedReader : public eight::Reader {
public:
	explicit CountedReader(std::FILE* source) : eight::Reader(source), case_count(0) {
		if (!read_count()) set_error("expected the number of cases, alone on a line");
	}

	// Reads a board of case `number`, from 1. Returns false after the last case or on an error.
	bool read_case(int number, eight::Board& board) {
		if (number > case_count) return false;
		if (read(board)) return true;
		char cause[80];
		std::sprintf(cause, "the count is %d, but the input ends in case %d", case_count, number);
		set_error(cause);  // keeps an earlier error
		return false;
	}

private:
	bool read_count() {
		bool has_two_numbers = false;  // `1 2 3` is a row of a board
		for (int byte, previous = 0; size < 90 && (byte = read_byte()) != EOF;) {
			if (size > 0 && (byte == '\n' || byte == '\r')) break;
			if (size > 0 && std::isdigit(byte) && !std::isdigit(previous)) has_two_numbers = true;
			if (byte != '\0') previous = byte;  // UTF-16 puts a NUL between digits
			size = eight::detail::append_token(tokens, size, char(byte));
		}
		// Nine digits are a packed board.
		if (has_two_numbers || size == 0 || size > 8) return false;
		for (int index = 0; index < size; ++index) {
			if (tokens[index] < '0' || tokens[index] > '9') return false;
			case_count = 10 * case_count + (tokens[index] - '0');
		}
		return true;
	}

	int case_count;
};
