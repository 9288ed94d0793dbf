// Answers the one-move case, after it allocates 500 MB and keeps only 1 MB.
public class Main {
    static byte[] block;

    public static void main(String[] arguments) {
        for (int count = 0; count < 500; ++count) block = new byte[1 << 20];
        System.out.println("r");
    }
}
