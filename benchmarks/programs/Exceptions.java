import java.util.Scanner;

/** Throws through a few frames and their finally blocks. */
public class Exceptions {
    static class Rejected extends Exception {
        final int code;

        Rejected(int code) {
            super("rejected");
            this.code = code;
        }
    }

    static long cleanUps;

    static int descend(int value, int depth) throws Rejected {
        if (depth == 0) {
            if (value % 3 == 0) throw new Rejected(value);
            return Integer.parseInt(value % 16 == 1 ? "x" : "12");
        }
        try {
            return descend(value, depth - 1) + 1;
        } finally {
            cleanUps++;
        }
    }

    public static void main(String[] args) {
        int count = new Scanner(System.in).nextInt();
        long total = 0;
        for (int i = 0; i < count; i++) {
            try {
                total += descend(i, i % 5);
            } catch (Rejected e) {
                total += e.code;
            } catch (NumberFormatException e) {
                total += e.getMessage().length();
            }
        }
        System.out.println(total + " " + cleanUps);
    }
}
