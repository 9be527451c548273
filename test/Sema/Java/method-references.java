// A method reference must resolve to exactly one method for the function type's parameters.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
import java.util.function.*;
class References {
    Function<String, Integer> unbound = String::length;
    Supplier<Integer> noReceiver = String::length;
    // expected-error@-1 {{invalid method reference: no overload of 'length' is compatible with 'get()' of 'Supplier<Integer>'}}
    Function<String, String> result = String::length;
    // expected-error@-1 {{invalid method reference: no overload of 'length' is compatible with 'apply(T)' of 'Function<String, String>'}}
    Function<Integer, String> both = Integer::toString;
    // expected-error@-1 {{ambiguous call: both 'toString(int)' and 'toString()' are applicable}}
    Runnable absent = String::absent;
    // expected-error@-1 {{type 'String' has no method named 'absent'}}
    Supplier<List<String>> abstracted = List::new;
    // expected-error@-1 {{cannot instantiate 'List'; only a non-abstract, non-enum class can be instantiated}}
}
