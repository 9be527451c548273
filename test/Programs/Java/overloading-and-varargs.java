// Overload resolution uses static types, in three phases: widening, boxing and variable arity.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;

class Main {
    static String phase(long n) { return "long"; }
    static String phase(Integer n) { return "Integer"; }
    static String phase(Object o) { return "Object"; }
    static String phase(int... all) { return "int..." + all.length; }

    static String narrow(Object o) { return "Object"; }
    static String narrow(Collection<?> c) { return "Collection"; }
    static <T> String narrow(List<T> l) { return "List"; }

    static String describeVarargs(Object... all) {
        return all == null ? "null" : "Object" + all.length;
    }
    static String describeVarargs(String first, String... rest) { return "String" + rest.length; }
    static String any(Object... all) { return all == null ? "null" : "" + all.length; }
    static double total(double... all) { double t = 0; for (double d : all) t += d; return t; }
    @SafeVarargs static <T> String element(T... all) { return all.getClass().getSimpleName(); }

    static String shape(Runnable r) { return "Runnable"; }
    static String shape(Supplier<?> s) { return "Supplier"; }
    static String result(ToIntFunction<String> f) { return "int"; }
    static String result(Function<String, Integer> f) { return "boxed"; }

    static class Base { String take(int n) { return "Base int"; } }
    static class Derived extends Base { String take(double d) { return "Derived double"; } }

    static void show(Object... parts) { System.out.println(Arrays.toString(parts)); }

    public static void main(String[] args) {
        show(phase(1), phase('c'), phase((Integer) 1), phase(1.0), phase(), phase((Short) null));
        Object list = List.of();
        show(narrow(list), narrow(Set.of()), narrow(new ArrayList<String>()), narrow(null));
        show(describeVarargs(), describeVarargs(1, "a"), total(),
                total(1, 'a', 2L, Float.valueOf(0.5f)));
        String[] texts = {"a", "b"};
        show(any(texts), any((Object) texts), any(new int[3]), any((Object[]) null), any(null, null));
        show(element("a"), element(1, 2.0), element(texts, texts), element(new int[0]));
        show(shape(() -> {}), shape(() -> 1), shape(() -> list.toString()));
        show(result((String s) -> 1), result((String s) -> Integer.valueOf(1)));
        show(result(String::length), new Derived().take(1), new Derived().take(1L));
    }
}
