// Optimal 8-puzzle solver: A* with the Manhattan heuristic, for any start and goal.
//   eight::solve(eight::parse("2 3 4 1 5 x 7 6 8")).moves == "ullddrurdllurdruldr"
// Letters are moves of the blank. C++98, 9 MB of static arrays, not thread-safe.
// Tested against an independent BFS on all boards. The main loop is AStar::run_search.
#include <cstring>

namespace eight {

struct Board {
	int cells[9];  // row-major; 0 is the blank
};
const Board default_goal = {{1, 2, 3, 4, 5, 6, 7, 8, 0}};

enum Status { found, unsolvable, invalid };
struct Solution {
	Status status;
	int length;      // -1 unless status is found
	char moves[32];  // a C string of at most 31 moves
};

inline bool valid(const Board& board) {
	int seen_mask = 0;
	for (int cell = 0; cell < 9; ++cell) {
		if (board.cells[cell] < 0 || board.cells[cell] > 8) return false;
		seen_mask |= 1 << board.cells[cell];
	}
	return seen_mask == (1 << 9) - 1;
}

namespace detail {

typedef unsigned char Byte;

// Returns the blank's cell after the move `letter`, or -1 if it is illegal.
inline int get_neighbor(int cell, char letter) {
	if (letter == 'u' && cell > 2) return cell - 3;
	if (letter == 'd' && cell < 6) return cell + 3;
	if (letter == 'l' && cell % 3 > 0) return cell - 1;
	if (letter == 'r' && cell % 3 < 2) return cell + 1;
	return -1;
}

// ---- Cantor expansion ----
// A board's code is the sum of (tile - 1)! * digit, where a tile's digit counts the smaller tiles
// after it. Codes 2k and 2k + 1 differ by a swap of tiles 1 and 2, so only one of them is solvable,
// and they can share a rank: 9 * (code / 2) + the blank's cell.

const int state_count = 362880 / 2;
const int rank_weight[9] = {0, 0, 0, 9, 27, 108, 540, 3240, 22680};  // 9 * ((tile - 1)! / 2)

struct State {
	int rank, blank;
	int tiles;  // 3 bits per cell, holding tile - 1; the blank's bits are 0
	int get_tile(int cell) const { return ((tiles >> (3 * cell)) & 7) + 1; }
};
inline int pack_tile(int tile, int cell) { return (tile - 1) << (3 * cell); }

struct Encoding {
	State state;
	int parity;  // of the inversion count; no move changes it
};

inline Encoding encode_cantor(const Board& board) {
	State state = {0, 0, 0};
	int digit_sum = 0;
	unsigned digits = 0;  // 4 bits per tile: how many smaller tiles follow `cell`
	for (int cell = 8; cell >= 0; --cell) {
		const int tile = board.cells[cell], shift = 4 * (tile - 1);
		if (tile == 0) {
			state.blank = cell;
			continue;
		}
		const int digit = (digits >> shift) & 15;
		digits += 0x11111110u << shift;  // adds 1 for every larger tile
		digit_sum += digit;
		state.rank += rank_weight[tile] * digit;
		state.tiles += pack_tile(tile, cell);
	}
	state.rank += state.blank;
	const Encoding encoding = {state, digit_sum % 2};
	return encoding;
}

// Returns the change of rank when `tile` moves from before `other` to after it.
inline int get_rank_delta(int tile, int other) {
	const int larger = other > tile ? other : tile;  // avoids a branch
	return other > tile ? rank_weight[larger] : -rank_weight[larger];
}

// Slides the tile in cell `from` into the blank. Only a vertical move reorders tiles.
inline State slide_tile(const State& state, int from) {
	const int tile = state.get_tile(from), to = state.blank;
	State next = {state.rank + from - to, from,
	              state.tiles + pack_tile(tile, to) - pack_tile(tile, from)};
	for (int cell = from + 1; cell < to; ++cell)
		next.rank += get_rank_delta(tile, state.get_tile(cell));
	for (int cell = from - 1; cell > to; --cell)
		next.rank -= get_rank_delta(tile, state.get_tile(cell));
	return next;
}

// ---- Open list: a bucket queue keyed on 9 * f + the blank's cell ----
// A bucket's states all have the same legal moves, which helps branch prediction.
// A move adds 0 to 2 to f, so live keys span at most 27 values and fit a ring of 32 buckets.

const int infinite_cost = 255;

struct BucketQueue {
	State buckets[32][state_count / 9];  // a key fixes the blank, and holds a state at most once
	int sizes[32], min_key;

	void clear_buckets() {
		std::memset(sizes, 0, sizeof sizes);
		min_key = 9 * infinite_cost;
	}
	void push_state(int f, State state) {
		const int key = 9 * f + state.blank;
		buckets[key & 31][sizes[key & 31]++] = state;
		if (key < min_key) min_key = key;
	}
	// Returns false if no state has f <= max_f.
	bool pop_min(int max_f, State& state) {
		for (; min_key < 9 * (max_f + 1); ++min_key) {
			const int index = min_key & 31;
			if (sizes[index] == 0) continue;
			state = buckets[index][--sizes[index]];
			return true;
		}
		return false;
	}
};

// ---- A*, from the goal to the start, so that `parent` lists the moves in order ----

inline int get_cell_distance(int from, int to) {
	const int rows = from / 3 - to / 3, columns = from % 3 - to % 3;
	return (rows < 0 ? -rows : rows) + (columns < 0 ? -columns : columns);
}

struct AStar {
	Byte g[state_count];        // best known distance to the goal
	Byte f[state_count];        // g + h
	short parent[state_count];  // rank / 9 of the next state on that path
	Byte move[state_count];     // the direction to it, an index into `order`
	BucketQueue open;
	int h[9][9];  // [tile][cell]
	char order[5];
	int predecessor[9][4], successor[9][4];  // [blank's cell][direction], or -1

	void set_order(const char* letters) {
		std::memcpy(order, letters, 4);
		std::memset(predecessor, -1, sizeof predecessor);
		for (int cell = 0; cell < 9; ++cell)
			for (int direction = 0; direction < 4; ++direction) {
				const int next = get_neighbor(cell, order[direction]);
				successor[cell][direction] = next;
				if (next >= 0) predecessor[next][direction] = cell;
			}
	}

	// The sum of h over the tiles must be consistent, nonnegative, and 0 on `start`; h[0] stays 0.
	// Any other term, such as linear conflicts, must be 0 in the perimeter search too.
	void set_manhattan_heuristic(const Board& start) {
		for (int target = 0; target < 9; ++target) {
			const int tile = start.cells[target];
			if (tile == 0) continue;
			for (int cell = 0; cell < 9; ++cell) h[tile][cell] = get_cell_distance(cell, target);
		}
	}

	void reset_search(const Board& goal) {
		const State root = encode_cantor(goal).state;
		int root_h = 0;
		for (int cell = 0; cell < 9; ++cell) root_h += h[goal.cells[cell]][cell];
		std::memset(g, infinite_cost, sizeof g);
		g[root.rank] = 0;
		f[root.rank] = Byte(root_h);
		open.clear_buckets();
		open.push_state(root_h, root);
	}

	// Textbook A* stops at the target. This expands all of f <= g[target] to see every optimal
	// path, and keeps the lexicographically first. It pauses above max_f, and can be resumed.
	void run_search(int target, int max_f) {
		for (State state; open.pop_min(g[target] < max_f ? g[target] : max_f, state);) {
			const int next_g = g[state.rank] + 1, state_f = f[state.rank];
			for (Byte direction = 0; direction < 4; ++direction) {
				const int from = predecessor[state.blank][direction];
				if (from < 0) continue;
				const State next = slide_tile(state, from);
				const bool is_shorter = next_g < g[next.rank];
				if (is_shorter || (next_g == g[next.rank] && direction < move[next.rank])) {
					parent[next.rank] = short(state.rank / 9);
					move[next.rank] = direction;
				}
				if (is_shorter) {
					const int tile = state.get_tile(from);
					g[next.rank] = Byte(next_g);
					f[next.rank] = Byte(state_f + 1 + h[tile][state.blank] - h[tile][from]);
					open.push_state(f[next.rank], next);
				}
			}
		}
	}

	void write_path(const State& start, char* path) const {
		for (int rank = start.rank, blank = start.blank, count = g[rank]; count > 0; --count) {
			*path++ = order[move[rank]];
			blank = successor[blank][move[rank]];
			rank = 9 * parent[rank] + blank;
		}
		*path = '\0';
	}
};

// ---- Perimeter search, from a goal's second query ----
// A* with h = 0 reaches all states near the goal, and iterative deepening finds the nearest.

struct Solver {
	AStar search;
	Board goal;
	Encoding root;
	int dfs_node_count;
	bool has_queried, has_perimeter;

	void set_goal(const Board& new_goal, const char* order) {
		goal = new_goal;
		root = encode_cantor(goal);
		dfs_node_count = 0;
		has_queried = has_perimeter = false;
		search.set_order(order);
	}

	// Depth-limited DFS in lexicographic order. Writes the first path to the perimeter.
	bool run_dfs(const State& state, int previous_blank, int depth, char* path) {
		if (depth == 0) {
			if (search.g[state.rank] == infinite_cost) return false;
			search.write_path(state, path);
			return true;
		}
		++dfs_node_count;
		for (int direction = 0; direction < 4; ++direction) {
			const int from = search.successor[state.blank][direction];
			if (from < 0 || from == previous_blank) continue;
			*path = search.order[direction];
			if (run_dfs(slide_tile(state, from), state.blank, depth - 1, path + 1)) return true;
		}
		return false;
	}

	void search_perimeter(const State& state, char* path) {
		if (!has_perimeter) {
			std::memset(search.h, 0, sizeof search.h);
			search.reset_search(goal);
			has_perimeter = true;
		}
		const int radius = 15 + dfs_node_count / 16000;  // affects only the speed
		search.run_search(state.rank, radius - 1);
		// Skips depths that cannot end at `radius`: a move flips the blank's cell parity.
		int depth = (radius + state.blank + root.state.blank) % 2;
		if (search.g[state.rank] != infinite_cost) depth = 0;
		while (!run_dfs(state, -1, depth, path)) depth += 2;
	}

	void find_path(const Board& start, const State& state, char* path) {
		if (has_queried) return search_perimeter(state, path);
		has_queried = true;
		search.set_manhattan_heuristic(start);
		search.reset_search(goal);
		search.run_search(state.rank, infinite_cost);
		search.write_path(state, path);
	}
};
static Solver solver;  // static, or MinGW stores the arrays in the .exe

// ---- Parsing and public interface ----

// Byte order marks, no-break spaces, and the full-width space and comma in UTF-8 and GBK.
const char wide_separators[9][4] = {"\xEF\xBB\xBF", "\xFF\xFE",     "\xFE\xFF", "\xC2\xA0", "\xA0",
                                    "\xE3\x80\x80", "\xEF\xBC\x8C", "\xA1\xA1", "\xA3\xAC"};

// Appends `byte` to `tokens` unless it is, or ends, a separator. Returns the new size.
inline int append_token(char* tokens, int size, char byte) {
	if (Byte(byte) <= ' ') return size;
	if ((byte < '0' || byte > '9') && std::strchr(",;|/()[]{}\"'", byte)) return size;
	tokens[size++] = byte;
	for (int index = 0; index < 9 && Byte(byte) > 127; ++index) {
		const std::size_t length = std::strlen(wide_separators[index]);
		const int begin = size - static_cast<int>(length);
		if (begin >= 0 && std::memcmp(tokens + begin, wide_separators[index], length) == 0)
			return begin;
	}
	return size;
}

// Any token but 1 to 8 is the blank.
inline Board make_board(const char* tokens) {
	Board board;
	for (int cell = 0; cell < 9; ++cell)
		board.cells[cell] = tokens[cell] >= '1' && tokens[cell] <= '8' ? tokens[cell] - '0' : 0;
	return board;
}

}  // namespace detail

// Returns an invalid board unless `text` holds exactly nine tokens.
inline Board parse(const char* text) {
	char tokens[12];
	int size = 0;
	while (*text != '\0' && size < 12) size = detail::append_token(tokens, size, *text++);
	return size == 9 ? detail::make_board(tokens) : Board();
}

inline bool solvable(const Board& start, const Board& goal = default_goal) {
	if (!valid(start) || !valid(goal)) return false;
	return detail::encode_cantor(start).parity == detail::encode_cantor(goal).parity;
}

// Returns the lexicographically first optimal path, with `order` as the alphabet.
static inline Solution solve(const Board& start, const Board& goal = default_goal,
                             const char* order = "udlr") {
	using detail::solver;
	Solution result = {invalid, -1, {0}};
	const bool is_valid_order = std::strlen(order) == 4 && std::strspn("udlr", order) == 4;
	if (!valid(start) || !valid(goal) || !is_valid_order) return result;
	const bool is_new_goal = std::memcmp(&goal, &solver.goal, sizeof goal) != 0;
	if (is_new_goal || std::strcmp(order, solver.search.order) != 0) solver.set_goal(goal, order);
	const detail::Encoding encoding = detail::encode_cantor(start);
	result.status = encoding.parity == solver.root.parity ? found : unsolvable;
	if (result.status == unsolvable) return result;
	solver.find_path(start, encoding.state, result.moves);
	result.length = static_cast<int>(std::strlen(result.moves));
	return result;
}

// Moves the blank, or returns false if the move is illegal.
inline bool apply(Board& board, char letter) {
	if (!valid(board)) return false;
	const int blank = detail::encode_cantor(board).state.blank;
	const int next = detail::get_neighbor(blank, letter);
	if (next < 0) return false;
	board.cells[blank] = board.cells[next];
	board.cells[next] = 0;
	return true;
}

}  // namespace eight

// ---- Input ----
#include <cstdio>

namespace eight {

// Boards may span or share lines. A line (90 tokens at a time) is validated before its boards are
// returned, or a leading count could shift the tokens into another valid board.
struct Reader {
	std::FILE* file;
	char error[256];  // empty until an error
	char tokens[92];  // 90, and an incomplete wide separator
	int size, unread_count;
	bool has_read;
	long line, cr_count, lf_count;  // lines end in CR, LF or both

	explicit Reader(std::FILE* source)
	    : file(source), error(), tokens(), size(), unread_count(), has_read(), line(), cr_count(),
	      lf_count() {}

	// Returns false at EOF or on an error.
	bool read(Board& board) {
		if (unread_count == 0 && !has_error()) fill_buffer();
		if (unread_count == 0 || has_error()) return false;
		board = detail::make_board(tokens + size - unread_count);
		unread_count -= 9;
		has_read = true;
		return true;
	}
	bool has_error() const { return error[0] != '\0'; }

	int read_byte() {
		if (size == 0) line = 1 + (cr_count > lf_count ? cr_count : lf_count);
		const int byte = std::getc(file);
		if (byte == EOF && std::ferror(file)) set_error("cannot read the input");
		cr_count += byte == '\r';
		lf_count += byte == '\n';
		return byte;
	}

	void fill_buffer() {
		size = 0;
		for (int byte; (byte = read_byte()) != EOF;) {
			size = detail::append_token(tokens, size, char(byte));
			const bool is_full = size >= 90 && (byte < 128 || size == 92);
			if (is_full || (size >= 9 && (byte == '\n' || byte == '\r'))) break;
		}
		if (size == 0 && !has_read) set_error("expected a board");
		if (size % 9 != 0)
			set_error(
			    "expected 9 ASCII cells, as in 2 3 4 1 5 x 7 6 8, and no dashes, count or title");
		for (int begin = 0; begin + 9 <= size; begin += 9)
			if (!valid(detail::make_board(tokens + begin)))
				set_error("expected the tiles 1 to 8 and one blank, in ASCII");
		unread_count = size;
	}

	void set_error(const char* cause) {
		if (has_error()) return;
		std::sprintf(error, "line %ld: %s; read \"%.*s\"", line, cause, size, tokens);
	}
};

// Flushes stdout, reports any error, and returns the exit status.
inline int finish(const Reader& reader) {
	const bool is_written = std::fflush(stdout) == 0 && !std::ferror(stdout);
	if (is_written && !reader.has_error()) return 0;
	std::fprintf(stderr, "%s\n", is_written ? reader.error : "cannot write the output");
	return 1;
}

}  // namespace eight

#ifndef EIGHT_NO_MAIN
int main() {
	eight::Reader reader(stdin);
	for (eight::Board board; reader.read(board);) {
		const eight::Solution result = eight::solve(board);
		if (std::puts(result.status == eight::found ? result.moves : "unsolvable") == EOF) break;
	}
	return eight::finish(reader);
}
#endif
