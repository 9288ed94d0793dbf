# Expected: WA*move 1 (E) is not u, d, l or r
printf 'Enter a board: ' && "${solution:?}"
