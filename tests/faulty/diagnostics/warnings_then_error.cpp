// More lines of warnings than a report shows come before the error.
int first() {}
int second() {}
int third() {}
int fourth() {}
int fifth() {}

int main() { return undeclared; }
