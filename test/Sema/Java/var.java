// 'var' has the upward projection of its initialiser's type, which contains no capture variable.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Inferred {
    int self;
    void run(List<? extends Number> numbers, List<Integer> integers) {
        var nested = List.of(numbers);
        nested = List.of(integers);
        var nothing = null;
        // expected-error@-1 {{cannot infer the type of 'nothing' without an initializer that has a type}}
        var self = self + 1;
        // expected-error@-1 {{cannot infer the type of 'self' without an initializer that has a type}}
        var function = () -> {};
        // expected-error@-1 {{a lambda expression or method reference requires a functional interface as its target type}}
    }
}
