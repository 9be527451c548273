// Initialisation runs from the root class down: fields and blocks in order, then the constructor.
// RUN: %run-configurations %s
class Main {
    static int log(String text) { System.out.println(text); return 7; }

    static class Base {
        int field = log("Base field");
        Base() { this(log("argument of this")); log("Base()"); }
        Base(int n) { log("Base(int) sees " + describe()); }
        String describe() { return "base"; }
    }

    static class Derived extends Base {
        { log("first block"); }
        int field = log("Derived field");
        final int blank;
        { blank = field + super.field; }
        Derived() { log("Derived() sees " + describe()); }
        String describe() { return field + " and " + blank; }
    }

    static class Prologue extends Base {
        final int early;
        Prologue(int n) {
            if (n < 0) throw new IllegalArgumentException("refused");
            early = n * 2;
            super(n);
        }
        String describe() { return "early " + early; }
    }

    static class Generic {
        <T extends Comparable<T>> Generic(T a, T b) { log("order " + a.compareTo(b)); }
        Generic(int... all) { log(all.length + " numbers"); }
    }

    static class ImplicitVarargs extends Generic {}

    public static void main(String[] args) {
        Base object = new Derived();
        object.field = 1;
        log(object.field + " " + ((Derived) object).field);
        new Prologue(4);
        try { new Prologue(-1); } catch (IllegalArgumentException e) { log(e.getMessage()); }
        new Generic("a", "c");
        new Generic(1, 2, 3);
        new ImplicitVarargs();
    }
}
