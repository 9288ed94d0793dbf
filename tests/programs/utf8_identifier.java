// Answers the one-move case, with an identifier that is not ASCII.
public class Main {
    public static void main(String[] arguments) {
        int 步数 = 1;
        System.out.println(步数 == 1 ? "r" : "l");
    }
}
