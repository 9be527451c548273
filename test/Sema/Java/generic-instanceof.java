// A type test may name only type arguments that follow from the operand's own type.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Tests<T extends List<String>> {
    boolean b;
    void run(Collection<String> texts, Collection<? extends Number> numbers, T list, List raw) {
        b = texts instanceof List<String> && list instanceof ArrayList<String>;
        b = numbers instanceof List<? extends Number>;
        b = numbers instanceof List<Integer>;
        // expected-error@-1 {{'List<Integer>' is not reifiable, so it cannot be checked or represented at run time}}
        b = texts instanceof Comparable<String>;
        // expected-error@-1 {{'Comparable<String>' is not reifiable, so it cannot be checked or represented at run time}}
        b = raw instanceof ArrayList<String>;
        // expected-error@-1 {{'ArrayList<String>' is not reifiable, so it cannot be checked or represented at run time}}
        b = texts instanceof Set<Integer>;
        // expected-error@-1 {{incompatible types: 'Collection<String>' cannot be cast to 'Set<Integer>'}}
    }
}
