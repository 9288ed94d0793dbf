// A contestant's program. paste_test.sh replaces these includes with the snippet and the template.
#include "../../scripts/make/snippet.hpp"
#include "template.hpp"

// Prints each result, then the numbers of distinct, solved and unsolved boards.
void solve() {
	set<eight::Board> boards;
	int solved_count = 0, unsolved_count = 0;
	for (string text; cin >> text;) {
		const eight::Board board = eight::parse(text), goal = eight::parse("12345678x");
		const eight::Solution result = eight::solve(board);
		cout << result.length << ' ' << result.moves << endl;
		boards.insert(board);
		solved_count += board == goal;
		unsolved_count += board != goal;
	}
	cout << boards.size() << ' ' << solved_count << ' ' << unsolved_count << endl;
}

signed main() {
	ios::sync_with_stdio(false);
	cin.tie(nullptr);
	solve();
}
