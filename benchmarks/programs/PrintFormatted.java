public class PrintFormatted {
    public static void main(String[] args) {
        for (int i = 0; i < 1_000_000; i++) {
            System.out.printf("%7d %s %.2f%n", i, "items", i / 7.0);
        }
    }
}
