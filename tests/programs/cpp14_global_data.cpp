// Answers the one-move case. C++98 has no `auto`, and from C++17 on, `data` is ambiguous.
#include <cstdio>
#include <iterator>  // IWYU pragma: keep
using namespace std;

auto data = "r";

int main() { puts(data); }
