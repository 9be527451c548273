// A lambda's target must be a functional interface with a compatible function type.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.function.*;
class Lambdas {
    void run() {
        Object any = () -> {};
        // expected-error@-1 {{'Object' is not a functional interface, which has exactly one abstract method}}
        Runnable count = x -> {};
        // expected-error@-1 {{lambda expression is incompatible with 'run()' of 'Runnable', which returns 'void'}}
        Runnable value = () -> 1;
        // expected-error@-1 {{lambda expression is incompatible with 'run()' of 'Runnable', which returns 'void'}}
        Supplier<String> none = () -> {};
        // expected-error@-1 {{lambda expression is incompatible with 'get()' of 'Supplier<String>', which returns 'String'}}
        Consumer<String> typed = (Integer i) -> {};
        // expected-error@-1 {{lambda expression is incompatible with 'accept(T)' of 'Consumer<String>', which returns 'void'}}
        Supplier<String> wrong = () -> 1;
        // expected-error@-1 {{cannot return a value of type 'int'; the return type is 'String'}}
        Runnable dropped = () -> "text".length();
        Supplier<String> endless = () -> { throw new Error(); };
    }
}
