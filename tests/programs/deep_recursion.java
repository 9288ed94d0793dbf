// Answers the one-move case, below a deep recursion.
public class Main {
    static String getAnswer(int depth) {
        return depth == 0 ? "r" : getAnswer(depth - 1);
    }

    public static void main(String[] arguments) {
        System.out.println(getAnswer(300000));
    }
}
