# Expected: RE*SIGSEGV
kill -s SEGV $$
