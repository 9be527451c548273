// Arrays are zero-initialised, have a run-time element type, and check each index and store.
// RUN: %run-configurations %s
import java.util.Arrays;

class Main {
    static void printOutcome(Runnable action) {
        try { action.run(); System.out.println("fine"); }
        catch (RuntimeException e) { System.out.println(e); }
    }

    static int[] createRows()[] { return new int[][] {{}, {1,}, null}; }

    public static void main(String[] args) {
        System.out.println(new boolean[1][0].length + " " + (new boolean[1])[0] + " "
                + (new double[1])[0] + " " + (int) (new char[1])[0] + " " + (new String[1])[0]);
        long[][][] partial = new long[2][1][];
        partial[1][0] = new long[] {1, 'a'};
        int flat[] = {1, 2}, deep[][] = {flat, flat.clone()}, copy[][] = deep.clone();
        flat[0] = 9;
        System.out.println(Arrays.deepToString(new Object[] {partial, copy, createRows()}));
        for (int n : flat) { flat[1] = 5; System.out.println(n); }

        Object[] numbers = new Number[1], rows = new CharSequence[1][];
        printOutcome(() -> numbers[0] = 1);
        printOutcome(() -> numbers[0] = "one");
        printOutcome(() -> numbers[0] += "one");
        printOutcome(() -> numbers[1] = "one");
        printOutcome(() -> numbers.clone()[0] = 'c');
        printOutcome(() -> rows[0] = new String[0]);
        printOutcome(() -> rows[0] = new Object[0]);
        printOutcome(() -> flat[-1]++);
        printOutcome(() -> Arrays.toString(new int[0][args.length - 2]));
        System.out.println(partial.getClass().getName() + " " + rows.getClass().getName() + " "
                + flat.equals(flat.clone()) + " " + (deep instanceof Object[]));
    }
}
