// Type arguments are invariant. A wildcard allows reading or writing, but not both.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
class Variance {
    void run(List<Integer> ints, List<? extends Number> source, List<? super Integer> sink) {
        source = ints;
        sink = ints;
        List<Number> numbers = ints;
        // expected-error@-1 {{cannot assign a value of type 'List<Integer>' to a variable of type 'List<Number>'}}
        Number read = source.get(0);
        sink.add(1);
        source.add(1); // expected-error {{no overload of 'add' accepts the argument types (int)}}
        // expected-note@-1 {{candidate 'add(E)' is not applicable}}
        // expected-note@-2 {{candidate 'add(int, E)' is not applicable}}
        Integer unknown = sink.get(0);
        // expected-error@-1 {{cannot assign a value of type 'capture of ? super Integer' to a variable of type 'Integer'}}
        List raw = ints;
        List<String> unchecked = raw;
        String erased = raw.get(0);
        // expected-error@-1 {{cannot assign a value of type 'Object' to a variable of type 'String'}}
    }
}
