// Erasure replaces type arguments by casts at the uses of values, and by bridge methods.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;

class Main {
    static class Box<T> {
        T value;
        T get() { return value; }
        void set(T value) { this.value = value; }
        T[] row() { return (T[]) new Object[] {value}; }
    }

    static class TextBox extends Box<String> {
        String get() { return "[" + super.get() + "]"; }
        void set(String value) { super.set(value.trim()); }
    }

    static class Plain { public String apply(String text) { return text + "!"; } }
    static class Adapted extends Plain implements UnaryOperator<String> {}

    interface Sink<T> { String take(T item); }
    interface NumberSink extends Sink<Integer> {
        default String take(Integer item) { return "number " + item; }
    }

    static class Raw implements Comparable { public int compareTo(Object other) { return 7; } }

    static void printOutcome(String label, Supplier<Object> action) {
        try { System.out.println(label + ": " + action.get()); }
        catch (ClassCastException e) { System.out.println(label + ": bad cast"); }
    }

    public static void main(String[] args) {
        Box<String> polluted = new Box<>();
        ((Box) polluted).set(1);
        printOutcome("as object", () -> { Object o = polluted.get(); return o; });
        printOutcome("dropped", () -> { polluted.get(); return "fine"; });
        printOutcome("as string", () -> { String s = polluted.get(); return s; });
        printOutcome("field", () -> polluted.value.length());
        printOutcome("array", () -> { String[] row = polluted.row(); return row.length; });

        Box raw = new TextBox();
        printOutcome("bridge", () -> { raw.set(" a "); return raw.get(); });
        printOutcome("bridge", () -> { raw.set(1); return raw.get(); });
        Function adapted = new Adapted(), lambda = (Function<String, Integer>) s -> 1;
        printOutcome("inherited", () -> adapted.apply("a"));
        printOutcome("inherited", () -> adapted.apply(1));
        printOutcome("lambda", () -> lambda.apply(1));
        Sink sink = new NumberSink() {};
        printOutcome("default", () -> sink.take(1));
        printOutcome("default", () -> sink.take("1"));

        List<String> list = (List) Arrays.asList("a", 2);
        printOutcome("loop", () -> { int n = 0; for (Object o : list) n++; return n; });
        printOutcome("loop", () -> { int n = 0; for (String s : list) n++; return n; });
        printOutcome("raw",
                () -> new Raw().compareTo(list) + " " + (list.getClass() != raw.getClass()));
    }
}
