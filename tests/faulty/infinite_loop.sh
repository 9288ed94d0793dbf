# Expected with JUDGE=poj1077: TLE*CPU time exceeds 1 s*Stopped after 3 TLE verdicts\n3 TLE,
while :; do :; done
