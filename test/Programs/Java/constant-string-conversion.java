// Constant folding converts a number to the same string as the run-time conversion.
// RUN: %run-configurations %s
class Main {
    static void show(String constant, Object number) {
        boolean agrees = constant.equals(number.toString());
        System.out.println(constant + (agrees ? "" : " differs from " + number));
    }

    public static void main(String[] args) {
        show("" + 0.0, 0.0);
        show("" + -0.0, -0.0);
        show("" + 100.0, 100.0);
        show("" + 123.456, 123.456);
        show("" + 0.001, 0.001);
        show("" + 0.00099, 0.00099);
        show("" + 9999999.0, 9999999.0);
        show("" + 1e7, 1e7);
        show("" + 2e23, 2e23);
        show("" + (0.1 + 0.2), 0.1 + 0.2);
        show("" + Double.MIN_VALUE, Double.MIN_VALUE);
        show("" + Double.MAX_VALUE, Double.MAX_VALUE);
        show("" + 0.1f, 0.1f);
        show("" + 1 / 3f, 1 / 3f);
        show("" + Float.MIN_VALUE, Float.MIN_VALUE);
        show("" + -1 / 0.0, -1 / 0.0);
        show("" + 0 / 0f, 0 / 0f);
        final String stem = "a" + 1.5;
        System.out.println((stem + "x") + (stem + "y") + stem + (stem + 'x' == "a1.5x"));
    }
}
