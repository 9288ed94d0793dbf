// Throws an exception below several stack frames.
public class Main {
    static void search(int depth) {
        if (depth == 0) throw new IllegalStateException("the queue is empty");
        search(depth - 1);
    }

    public static void main(String[] arguments) {
        search(9);
    }
}
