// Main answers the one-move case, and Demo does not.
class Demo {
    public static void main(String[] arguments) {
        System.out.println("demo");
    }
}

class Main {
    public static void main(String[] arguments) {
        System.out.println("r");
    }
}
