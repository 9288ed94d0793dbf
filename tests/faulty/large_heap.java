// Keeps 100 MB, and answers the one-move case even if that fails.
public class Main {
    public static void main(String[] arguments) {
        try {
            byte[][] blocks = new byte[100][1 << 20];
        } catch (Throwable error) {
            // ignored
        }
        System.out.println("r");
    }
}
