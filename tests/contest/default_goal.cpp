// One of two source files of a program that both hold the snippet; other_goal.cpp is the other.
#include <iostream>
#include <string>

#define EIGHT_NO_MAIN
#include "../../solution.cpp"

const char* solve_for_other_goal(const char* start);

int main() {
	for (std::string first, second; std::cin >> first >> second;) {
		std::cout << eight::solve(eight::parse(first.c_str())).moves << '\n';
		std::cout << solve_for_other_goal(second.c_str()) << '\n';
	}
}
