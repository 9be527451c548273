// Every form of switch: statement and expression, colon and arrow, on each type of selector.
// RUN: %run-configurations %s
class Main {
    enum Side { LEFT, RIGHT, NEITHER }

    static String fallThrough(int n) {
        String path = "";
        switch (n) {
            case Integer.MIN_VALUE: path += "min ";
            case 1: int shared = 1; path += "one "; break;
            default: path += "default ";
            case 2, 1_000_000: shared = 2; path += shared;
        }
        return path;
    }

    static int word(String text) {
        // "Aa" and "BB" have the same hash code.
        return switch (text) {
            case "Aa": yield 1;
            case "BB": case "": text += "!";
            default: { for (int i = 0; ; i++) if (i == text.length()) yield -i; }
        };
    }

    static String boxed(Character c) {
        return switch (c) {
            case 'a', 98 -> "early";
            case '\uffff' -> "last";
            case Character other when other < 'a' -> "upper";
            case null, default -> "rest";
        };
    }

    static long nested(Side side, byte b) {
        long result = switch (side) {
            case LEFT -> switch (b) { case -1 -> 1L << 40; default -> b; };
            case RIGHT -> {
                try { yield 10 / b; }
                catch (ArithmeticException e) { yield 'x'; }
                finally { System.out.print("finally "); }
            }
            case NEITHER -> throw new IllegalStateException("neither");
        };
        return 1000 + result;
    }

    public static void main(String[] args) {
        for (int n : new int[] {Integer.MIN_VALUE, 1, 2, 3, 1_000_000})
            System.out.println(fallThrough(n));
        System.out.println(word("Aa") + " " + word("BB") + " " + word("") + " " + word("C#"));
        for (Character c : new Character[] {'b', '\uffff', 'Z', 'z', null})
            System.out.println(boxed(c));
        for (Side side : new Side[] {Side.LEFT, Side.RIGHT, Side.NEITHER, null}) {
            try { System.out.println(nested(side, (byte) -1) + " " + nested(side, (byte) 0)); }
            catch (RuntimeException e) { System.out.println(e.getClass().getSimpleName()); }
        }
        for (int i = 0; i < 4; i++) {
            switch (i) { case 0 -> { continue; } case 1 -> { break; } case 2 -> i++; }
            switch (i) {}
            System.out.println("after " + i);
        }
        Object mixed = switch (args.length) { case 0 -> 1; case 1 -> 2.0; default -> 'c'; };
        var promoted = switch (args.length) { case 0 -> 1; case 1 -> 2.0; default -> 'c'; };
        System.out.println(mixed + " " + promoted);
    }
}
