// A student's BFS for POJ 1077, as an IDE saves it. It needs Board.java.
package edu.course.puzzle;

import java.util.*;

public class Solver {
    static class Node {
        Board board;
        String path;

        Node(Board board, String path) {
            this.board = board;
            this.path = path;
        }
    }

    public static void main(String... args) throws Exception {
        Scanner in = new Scanner(System.in);
        Board start = new Board(in.nextLine().replace(" ", ""));
        Queue<Node> queue = new LinkedList<>();
        Set<String> seen = new HashSet<>();
        queue.add(new Node(start, ""));
        while (!queue.isEmpty()) {
            Node node = queue.poll();
            if (node.board.cells.equals("12345678x")) {
                System.out.println(node.path);
                return;
            }
            for (char letter : "udlr".toCharArray()) {
                Board next = node.board.move(letter);
                if (next != null && seen.add(next.cells)) {
                    queue.add(new Node(next, node.path + letter));
                }
            }
        }
        System.out.println("unsolvable");
    }
}
