// Numeric casts truncate or saturate, whether folded or not. Reference casts check the class.
// RUN: %run-configurations %s
import java.io.Serializable;

class Main {
    static void narrow(double d) {
        System.out.println((long) d + " " + (int) d + " " + (short) d + " " + (byte) d + " "
                + (int) (char) d + " " + (float) d);
    }

    static void printOutcome(Runnable cast) {
        try { cast.run(); System.out.println("passed"); }
        catch (RuntimeException e) { System.out.println(e.getClass().getName()); }
    }

    public static void main(String[] args) {
        for (double d : new double[] {Double.NaN, 1e300, -1e300, -0.9, 300.7, -129.5, 3e9, 1e-60})
            narrow(d);
        System.out.println((long) Double.NaN + " " + (int) 1e300 + " " + (short) 1e300 + " "
                + (byte) 300.7 + " " + (int) (char) -129.5 + " " + (long) -1e30f);

        long wide = 0x1234_5678_9abc_def0L, tie = (1L << 53) + (1L << 29) + 1;
        byte negative = -1;
        System.out.println((int) wide + " " + (short) wide + " " + (int) (char) negative);
        System.out.println((long) (float) tie + " " + (long) (float) ((1L << 53) + (1L << 29) + 1));

        Object text = "text", number = 1, row = new int[1], rows = new String[1][1], none = null;
        printOutcome(() -> { Object o = (CharSequence & Comparable<String>) text; });
        printOutcome(() -> { Object o = (CharSequence & Runnable) text; });
        printOutcome(() -> { long l = (int) number; });
        printOutcome(() -> { long l = (long) number; });
        printOutcome(() -> { int i = (int) none; });
        printOutcome(() -> { Object o = (String) none; });
        printOutcome(() -> { Object o = (Object[]) row; });
        printOutcome(() -> { Object o = (Cloneable & Serializable) row; });
        printOutcome(() -> { Object o = (CharSequence[][]) rows; });
        printOutcome(() -> { Object o = (Cloneable[]) rows; });
        printOutcome(() -> { Object o = (String[]) rows; });
    }
}
