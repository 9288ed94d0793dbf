# Ends with SIGSEGV.
kill -s SEGV $$
