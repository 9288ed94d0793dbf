# Uses 90 MB in its first run only, and answers the one-move case.
if [ ! -e "${scratch:?}/has_run" ]; then
    touch "$scratch/has_run"
    export MEGABYTES=90
fi
"$scratch/use_resources"
