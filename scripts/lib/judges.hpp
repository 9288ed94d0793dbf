// The rules of the judges with the format of POJ 1077. The Makefile reads the names from here.
#pragma once
#include <cmath>
#include <string>

struct Judge {
	std::string_view name;
	bool accepts_suboptimal, needs_many_boards;
	double cpu_seconds = 5, memory_megabytes = INFINITY;  // where the judge's limit is unknown
};

constexpr Judge judges[] = {
    {"", false, false},  // no JUDGE
    {"poj1077", true, false, 1, 64},
    {"hdu1043", true, true, 5, 32},
    {"zoj1217", true, true},
    {"acwing179", false, false, 1, 64},
};

inline std::string list_judges(bool Judge::* rule) {
	std::string names;
	for (const Judge& judge : judges)
		if (judge.*rule) names.append(names.empty() ? "" : ", ").append(judge.name);
	return names;
}
