// Invalid types in constructor references, bounds, 'permits' and 'new'.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
import java.util.function.*;
class Misplaced<T> {
    Supplier<T> variable = T::new; // expected-error {{cannot instantiate 'T'; only a non-abstract, non-enum class can be instantiated}}
    Supplier<Object> wild = ArrayList<?>::new; // expected-error {{a wildcard is not allowed here}}
    IntFunction<T[]> array = T[]::new; // expected-error {{generic array creation: 'T[]' is not a reifiable type}}
    Object made = new ArrayList<?>(); // expected-error {{a wildcard is not allowed here}}
    T<String> applied; // expected-error {{wrong number of type arguments for 'T': expected 0, found 1}}
    <U extends int[]> void bounded() {} // expected-error {{'int[]'}}

    sealed interface Shape permits Box<String> {} // expected-error {{type arguments are not allowed here}}
    static final class Box<V> implements Shape {}
}
