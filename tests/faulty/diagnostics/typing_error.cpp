// C++98 with one mistyped name. From C++11 on, each use of `next` is ambiguous too.
#include <cstdio>
#include <iterator>
using namespace std;

int next;

int main() {
	next = 1;
	next += 2;
	putss("r");
}
