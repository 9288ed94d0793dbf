# Like suboptimal_path.sh, but calls a board unsolvable if the input starts with the blank.
boards=$(cat)
case $boards in
x*) echo unsolvable ;;
*) echo "$boards" | sh tests/faulty/suboptimal_path.sh ;;
esac
