#!/bin/sh
# run_judge_cases.sh PROGRAM JUDGE: runs the cases of a judge that has its own file.
# A judge with no cases, for which run_cases.sh exits with 3, passes.
set -u
sh scripts/run_cases.sh "$1" "tests/judges/$2" || [ $? -eq 3 ]
