// Answers the one-move case in C++98, with a header that POJ lacks.
#include <bits/stdc++.h>
using namespace std;

int main() {
	cout << 'r' << '\n';  // NOLINT(misc-include-cleaner): the one header is the purpose
}
