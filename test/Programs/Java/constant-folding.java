// Each operator has the same result when it is constant-folded as at run time.
// RUN: %run-configurations %s
class Main {
    static final long CAST = (long) 2.9, CHOSEN = CAST > 1 ? 7 : 8;

    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " ");
        System.out.println();
    }

    public static void main(String[] args) {
        int minusSeven = -7, two = 2;
        show(-7 % 2, -7 >> 2, -7 ^ 2, -7 >> 34, -7L >> 34, -7 != 2, -7 <= 2, -7 >= 2);
        show(minusSeven % two, minusSeven >> two, minusSeven ^ two, minusSeven >> 34,
             (long) minusSeven >> 34, minusSeven != two, minusSeven <= two, minusSeven >= two);

        double tenth = 0.1, nan = Double.NaN;
        show(0.1 - 1, (float) 0.1, (double) 0.1f, Double.NaN != 0.1, Double.NaN <= 0.1, Double.NaN >= 0.1);
        show(tenth - 1, (float) tenth, (double) (float) tenth, nan != tenth, nan <= tenth, nan >= tenth);

        // Only a constant can be a label, or be narrowed without a cast.
        byte narrow = true && !false ? (int) CHOSEN : 1000;
        switch (narrow) {
            case (false || CAST == 2) ? 7 : 0 -> show("folded");
            default -> show("not folded");
        }
    }
}
