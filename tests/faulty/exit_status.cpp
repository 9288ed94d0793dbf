// Exits with the status that the compiler's -DEXIT_STATUS gives.
#ifndef EXIT_STATUS
#define EXIT_STATUS 1
#endif

int main() { return EXIT_STATUS; }
