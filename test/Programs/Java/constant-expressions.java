// Constants fold: equal strings are one object, and reading one initialises no class.
// RUN: %run-configurations %s
class Main {
    static class Holder {
        static final int NUMBER = 6 * 7;
        static final String TEXT = "n" + NUMBER;
        static final Integer BOXED = 1;
        static { System.out.println("Holder initialised"); }
    }

    static class Early {
        Early() { show(); }
        void show() {}
    }

    static class Late extends Early {
        final int constant = 5;
        final int computed = Integer.parseInt("5");
        void show() { System.out.println(constant + " " + this.constant + " " + computed); }
    }

    static final int FIRST = Main.SECOND + 1, SECOND = 2;
    static final int CYCLE_A = Main.CYCLE_B + 1, CYCLE_B = Main.CYCLE_A + 1;
    static final String HALF = "half " + 0.5;

    public static void main(String[] args) {
        System.out.println(Holder.NUMBER + " " + (Holder.TEXT == "n42"));
        System.out.println(Holder.BOXED);
        System.out.println(FIRST + " " + CYCLE_A + " " + CYCLE_B);
        new Late();

        final String constant = "a";
        String nonConstant = "a";
        System.out.println((constant + "b" == "ab") + " " + (nonConstant + "b" == "ab"));
        System.out.println(("" + 'a' + 1 + true + 2L == "a1true2") + " " + ('a' + 1 + "b"));
        System.out.println(((String) "a" + (1 < 2 ? "b" : "c") == "ab") + " " + (char) ('a' + 1));
        System.out.println((HALF == "half 0.5") + " " + 1e7f + " " + 1e-4 + " " + 100.0 / 3);
        System.out.println(Integer.MAX_VALUE + 1 + " " + -2147483648 / -1 + " " + (1 << 32));
        System.out.println((-1 >>> 1) + " " + (-1L >>> 65) + " " + (0.1f + 0.2f) + " " + -5.5 % 2);

        switch (args.length + 43) {
            case Holder.NUMBER + 1 -> System.out.println("folded label");
            default -> System.out.println("missed");
        }
        try { System.out.println(1 / 0); }
        catch (ArithmeticException e) { System.out.println(e.getMessage()); }
    }
}
