# Expected with JUDGE=hdu1043: WA many boards in one run\n  line 21: the answer is missing
head -n 20 | "${solution:?}"
