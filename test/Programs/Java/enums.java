// Enum constants are created in order before other static fields, and may have class bodies.
// RUN: %run-configurations %s
import java.util.function.IntBinaryOperator;

class Main {
    enum Operation implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        SCALE("*", 10) {
            int uses;
            public int applyAsInt(int a, int b) { return a * b * weight + uses++; }
            public String toString() { return "scale:" + super.toString(); }
        };

        static final int COUNT = values().length;
        static { System.out.println(COUNT + " operations"); }

        final String sign;
        final int weight;
        Operation(String sign) { this(sign, 1); }
        Operation(String sign, int weight) {
            this.sign = sign;
            this.weight = weight;
            System.out.println("making " + name() + " " + ordinal());
        }
    }

    enum Day {
        MON, TUE, WED,;
        Day next() { return values()[(ordinal() + 1) % values().length]; }
        boolean isFirst() { return switch (this) { case MON -> true; default -> false; }; }
    }

    enum Nothing {}

    static <E extends Enum<E>> E later(E a, E b) { return a.compareTo(b) > 0 ? a : b; }

    public static void main(String[] args) {
        System.out.println("start");
        for (Operation o : Operation.values())
            System.out.println(o + o.sign + " " + o.applyAsInt(2, 3) + " " + o.applyAsInt(2, 3));
        System.out.println(Operation.ADD.getClass().getName() + " "
                + Operation.ADD.getDeclaringClass().getName());
        Day.values()[0] = null;
        System.out.println(Day.WED.next().isFirst() + " " + later(Day.TUE, Day.valueOf("MON")));
        System.out.println(later(Operation.ADD, Operation.SCALE) + " " + Nothing.values().length);
        try { Day.valueOf("mon"); }
        catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
