// Static, bound, unbound, 'super', constructor and array references.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;

class Main {
    static class Base { String name() { return "base"; } }

    static class Derived extends Base {
        String name() { return "derived"; }
        class Inner { public String toString() { return "inner of " + name(); } }
        private String hidden() { return "hidden"; }
        List<Supplier<Object>> all() {
            return List.of(this::name, super::name, this::hidden, Inner::new, Derived.super::name);
        }
    }

    record Box<T>(T value) { Box() { this(null); } }

    static String selectOverload(int n) { return "int"; }
    static String selectOverload(Object o) { return "Object"; }
    static int count(String... all) { return all.length; }
    static <T> T same(T value) { return value; }
    static StringBuilder logEvaluation(StringBuilder b) {
        System.out.println("evaluated");
        return b;
    }

    public static void main(String[] args) {
        IntFunction<String> primitive = Main::selectOverload;
        Function<Integer, String> boxed = Main::selectOverload;
        BiFunction<String, String, Integer> variableArity = Main::count;
        ToLongFunction<String[]> fixedArity = Main::count;
        IntUnaryOperator generic = Main::same;
        UnaryOperator<String> explicit = Main::<String>same;
        System.out.println(primitive.apply(1) + " " + boxed.apply(1) + " "
                + variableArity.apply("a", "b") + " " + fixedArity.applyAsLong(args) + " "
                + generic.applyAsInt(3) + explicit.apply("x"));

        StringBuilder builder = new StringBuilder(), first = builder;
        Consumer<Character> bound = logEvaluation(builder)::append;
        builder = null;
        bound.accept('a');
        bound.accept('b');
        try { Runnable never = builder::reverse; }
        catch (NullPointerException e) { System.out.println(first + ", null when bound"); }

        Function<Base, String> unbound = Base::name;
        BiPredicate<List<String>, String> raw = List::contains;
        Comparator<String> order = String::compareTo;
        System.out.println(unbound.apply(new Derived()) + " " + raw.test(List.of("a"), "a") + " "
                + order.compare("a", "c"));
        for (Supplier<Object> supplier : new Derived().all()) System.out.println(supplier.get());

        Supplier<Box<String>> empty = Box::new;
        Function<String, Box<String>> full = Box<String>::new;
        IntFunction<int[][]> rows = int[][]::new;
        UnaryOperator<int[]> copy = int[]::clone;
        System.out.println(empty.get() + " " + full.apply("v") + " " + rows.apply(2)[1] + " "
                + copy.apply(new int[] {9})[0]);
    }
}
