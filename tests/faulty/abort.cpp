// Ends with SIGABRT.
#include <cstdlib>

int main() { std::abort(); }
