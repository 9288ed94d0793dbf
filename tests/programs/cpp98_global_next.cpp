// Answers the one-move case. From C++11 on, `next` is ambiguous. Old compilers have `long long`.
#include <cstdio>
#include <iterator>  // IWYU pragma: keep
using namespace std;

long long next = 1LL;

int main() { puts(next == 1 ? "r" : "l"); }
