# Ends with SIGXCPU, after almost no CPU time.
kill -s XCPU $$
