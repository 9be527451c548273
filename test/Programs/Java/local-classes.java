// Local and anonymous classes capture variables by value, before any constructor runs.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;

class Main {
    int field = 100;

    abstract static class Eager {
        Eager(int n) { System.out.println(n + " " + value()); }
        abstract String value();
    }

    static class Holder {
        final Supplier<String> supplier;
        Holder(Supplier<String> supplier) { this.supplier = supplier; }
    }

    static class Passing extends Holder {
        Passing(String text) {
            super(new Supplier<>() { public String get() { return text + "?"; } });
        }
    }

    void run(int base, long wide, double real) {
        class Chain {
            int depth;
            Chain(int depth) { this.depth = depth; }
            Chain() { this(base); }
            Chain next() { return new Chain(depth + 1); }
            IntSupplier later() { return () -> new Chain().total() + depth; }
            int total() { return depth + field + (int) wide; }
        }
        class Longer extends Chain { int total() { return super.total() + (int) real; } }
        class Factory { Chain create() { return new Longer() { int total() { return -base; } }; } }
        Supplier<Chain> reference = Longer::new;
        System.out.println(new Chain().next().next().total() + " " + reference.get().total() + " "
                + new Factory().create().total() + " " + new Chain(5).later().getAsInt());

        new Eager(base) {
            String own = "set";
            { System.out.println("block " + value()); }
            String value() { return own + " " + real + " " + field; }
        };

        var counter = new Object() {
            int count = base;
            class Step { int take() { return count += wide; } }
            int twice() { new Step().take(); return new Step().take(); }
        };
        System.out.println(counter.twice() + " " + counter.getClass().getName());
    }

    public static void main(String[] args) {
        new Main().run(1, 20, 3.5);
        System.out.println(new Passing("passed").supplier.get());

        List<IntSupplier> copies = new ArrayList<>();
        for (int n : new int[] {1, 2, 3}) {
            int square = n * n;
            copies.add(new IntSupplier() { public int getAsInt() { return n + square; } });
        }
        for (IntSupplier copy : copies) System.out.println(copy.getAsInt());

        interface Shape { int sides(); }
        enum Kind { SQUARE }
        record Square(Kind kind) implements Shape { public int sides() { return 4; } }
        System.out.println(new Square(Kind.SQUARE) + " " + new ArrayList<>() {{ add("braces"); }});
    }
}
