// A contestant's program with the textbook A*. paste_test.sh puts that file and the template in
// place of these includes.
#include "../../scripts/textbook.hpp"
#include "template.hpp"

void solve() {
	for (string text; cin >> text;) cout << textbook::solve(text) << endl;
}

signed main() { solve(); }
