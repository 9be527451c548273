// Inferred type arguments must satisfy the arguments, the bounds and the target at once.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Inference {
    static <T extends Number> T number(T value) { return value; }
    // expected-note@-1 3 {{candidate 'number(T)' is not applicable}}
    static <T> void copy(List<T> from, List<T> to) {}
    // expected-note@-1 {{candidate 'copy(List<T>, List<T>)' is not applicable}}
    static <T extends Integer & Runnable> void odd() {}
    void run(List<String> strings, List<Integer> ints) {
        List<Number> numbers = new ArrayList<>(List.of(1, 2.0));
        long wide = number(1);
        number("one"); // expected-error {{no overload of 'number' accepts the argument types (String)}}
        copy(strings, ints);
        // expected-error@-1 {{no overload of 'copy' accepts the argument types (List<String>, List<Integer>)}}
        String text = number(1);
        // expected-error@-1 {{cannot assign a value of type 'Integer' to a variable of type 'String'}}
        strings = new ArrayList<>(ints);
        // expected-error@-1 {{cannot assign a value of type 'ArrayList<Integer>' to a variable of type 'List<String>'}}
        Inference.<Long>number(1); // expected-error {{no overload of 'number' accepts the argument types (int)}}
        Inference.<String>number("one"); // expected-error {{no overload of 'number' accepts the argument types (String)}}
    }
}
