// Small boxes are cached, two boxes compare by identity, and unboxing null throws.
// RUN: %run-configurations %s
import java.util.*;

class Main {
    static void printOutcome(Runnable action) {
        try { action.run(); System.out.println("fine"); }
        catch (NullPointerException e) { System.out.println("null unboxed"); }
    }

    public static void main(String[] args) {
        Integer small = 127, same = 127, large = 1000, other = 1000, none = null;
        Long wide = 127L;
        Character letter = 97;
        Byte tiny = 'a';
        Boolean yes = true, unknown = null;
        System.out.println((small == same) + " " + (large == other) + " " + (large == 1000) + " "
                + (large <= other) + " " + wide.equals(127) + " " + (yes == Boolean.TRUE));
        double sum = small + wide + letter + tiny;
        System.out.println(sum + " " + -small + " " + (letter + "") + " " + (long) letter);

        for (Object o : new Object[] {1, 1L, 1f, 1d, 'c', (byte) 1, (short) 1, true, letter + 1})
            System.out.print(o.getClass().getSimpleName() + " ");
        int[] row = new int[tiny];
        row[letter - tiny] = small;
        List<Integer> list = new ArrayList<>(List.of(5, 0, 1));
        list.remove(0);
        list.remove((Integer) 0);
        System.out.println(row.length + " " + row[0] + " " + list);

        printOutcome(() -> { int n = none; });
        printOutcome(() -> { Integer n = yes ? none : small; });
        printOutcome(() -> { Integer n = yes ? none : 0; });
        printOutcome(() -> { Integer n = yes ? null : 0; });
        printOutcome(() -> { if (unknown) {} });
        printOutcome(() -> { boolean b = none == small; });
        printOutcome(() -> { boolean b = none == 1; });
        printOutcome(() -> { switch (none) { default: } });
        printOutcome(() -> { for (int n : Arrays.asList(1, null)) {} });
    }
}
