// The board of Solver.java. Its main method is a unit test, and prints no answer.
package edu.course.puzzle;

public class Board {
    final String cells;

    Board(String cells) {
        this.cells = cells;
    }

    Board move(char letter) {
        int blank = cells.indexOf('x');
        int row = blank / 3 + (letter == 'd' ? 1 : letter == 'u' ? -1 : 0);
        int column = blank % 3 + (letter == 'r' ? 1 : letter == 'l' ? -1 : 0);
        if (row < 0 || row > 2 || column < 0 || column > 2) return null;
        char[] next = cells.toCharArray();
        next[blank] = next[3 * row + column];
        next[3 * row + column] = 'x';
        return new Board(new String(next));
    }

    public static void main(String[] args) {
        System.out.println(new Board("12345678x").move('u').cells);
    }
}
