// Operands widen to int, long, float or double, and integers wrap at their own width.
// RUN: %run-configurations %s
class Main {
    static String kind(byte v) { return "byte " + v; }
    static String kind(short v) { return "short " + v; }
    static String kind(char v) { return "char " + (int) v; }
    static String kind(int v) { return "int " + v; }
    static String kind(long v) { return "long " + v; }
    static String kind(float v) { return "float " + v; }
    static String kind(double v) { return "double " + v; }
    static String kind(Object v) { return "Object " + v; }
    static void show(String... parts) { System.out.println(String.join(", ", parts)); }

    public static void main(String[] args) {
        byte b = -128; short s = 32767; char c = 65535; int i = Integer.MIN_VALUE, minus = -1;
        long l = Long.MIN_VALUE; float f = 16777216f; double d = 0.1, zero = 0;
        show(kind(b + b), kind(-b), kind(+c), kind(~s), kind(c * c), kind(s + 1L));
        show(kind(f + 1), kind(f + 1.0), kind(l + f), kind(d * 3), kind((float) d * 3));
        show(kind(i / minus), kind(i % minus), kind(l / minus), kind(l % minus), kind(-i));
        show(kind(-7 / (minus - 1)), kind(7 % (minus - 2)), kind(-7 % (minus + 4)), kind(d % 0.03));
        show(kind(1 << minus), kind(1L << minus), kind(1 << 33L), kind(b >>> 28), kind(b >> 33));
        show(kind(l >>> 63), kind(l >> 65), kind(c << 16), kind(b & 0xff), kind(i ^ l));
        show(kind(1 / zero), kind(zero / zero), kind(-zero), kind(0 - zero), kind(5 % zero));

        double nan = zero / zero;
        show("" + (nan == nan), "" + (nan != nan), "" + (nan < 1), "" + !(nan >= 1));
        show("" + (zero == -zero), "" + (16777217 == f), "" + (c > s), "" + (c == minus));

        boolean yes = args.length == 0;
        Integer boxed = 1;
        show(kind(yes ? 'a' : 0), kind(yes ? 'a' : minus), kind(yes ? b : s), kind(yes ? b : c));
        show(kind(yes ? b : 127), kind(yes ? b : 128), kind(yes ? boxed : Double.valueOf(2)));
        show(kind(yes ? 1 : "one"), kind(yes ? null : 0), kind(yes ? boxed : 'a'));
    }
}
