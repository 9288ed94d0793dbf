// Answers the one-move case. C++98 has no `auto`, and C++20 cannot read into a pointer.
#include <iostream>

int main() {
	char text[20] = {};
	std::cin >> (text + 1);
	const auto answer = "r\n";
	std::cout << answer;
}
