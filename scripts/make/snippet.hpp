#ifndef EIGHT_SNIPPET
#define EIGHT_SNIPPET
#ifdef int  // `#define int long long` changes the types, so they need another namespace
#define eight eight_with_long_int
#endif
#define EIGHT_NO_MAIN  // snippet.sh replaces this line and the includes with the solver
#include <cstring>

#include "../../solution.cpp"

namespace eight {

// For std::string. The second parameter leaves pointers and arrays to the other overload.
template <class String>
Board parse(const String& text, typename String::size_type = 0) {
	return parse(text.c_str());
}

inline bool operator==(const Board& left, const Board& right) {
	return std::memcmp(&left, &right, sizeof left) == 0;
}
inline bool operator!=(const Board& left, const Board& right) { return !(left == right); }
inline bool operator<(const Board& left, const Board& right) {
	return std::memcmp(&left, &right, sizeof left) < 0;
}

}  // namespace eight
#endif
