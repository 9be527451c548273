// Inferred least upper bounds of arrays, wildcards and intersection types (JLS 4.10.4).
// RUN: %run-configurations %s
import java.util.*;

class Main {
    static <T> T first(T a, T b) { return a; }
    static <T extends Comparable<T> & Runnable> List<T> none() { return List.of(); }

    public static void main(String[] args) {
        var comparables = first(new Integer[] {4}, new String[0]);
        Comparable<?> element = comparables[0];
        System.out.println(element + " " + comparables.length);

        Cloneable array = first(new int[0], new long[0]);
        System.out.println(array instanceof int[]);

        var mixed = first(first(1, 2.0), "three");
        Comparable<?> shared = mixed;
        System.out.println(shared);

        List<? super Integer> sink = new ArrayList<Number>(List.of(5));
        List<? extends Number> source = List.of(6);
        var either = first(sink, source);
        var nested = List.of(sink);
        nested.get(0).add(7);
        System.out.println(either);

        List raw = new LinkedList<>(source);
        System.out.println(first(raw, new ArrayList<String>()).size() + " " + none().size());
    }
}
