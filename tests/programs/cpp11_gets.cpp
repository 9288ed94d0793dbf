// Answers the one-move case. C++98 has no `auto`, and C++14 has no `gets`.
#include <cstdio>

int main() {
	char line[100];
	const auto text = gets(line);  // NOLINT(*-unsafe-functions,*.gets,*-deprecated-declarations)
	std::puts(text != nullptr ? "r" : "l");
}
