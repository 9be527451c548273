// A cast or 'instanceof' is rejected only if the types are disjoint.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Casts {
    sealed interface Closed {}
    record Only() implements Closed {}
    void run(Object o, String s, Number n, Closed closed, List<String> list, int i, Long l) {
        o = (Runnable) n;
        o = (Runnable) s; // expected-error {{incompatible types: 'String' cannot be cast to 'Runnable'}}
        o = (Runnable) closed;
        // expected-error@-1 {{incompatible types: 'Closed' cannot be cast to 'Runnable'}}
        o = (Integer) s; // expected-error {{incompatible types: 'String' cannot be cast to 'Integer'}}
        o = (List<Integer>) list;
        // expected-error@-1 {{incompatible types: 'List<String>' cannot be cast to 'List<Integer>'}}
        o = (long[]) new int[0];
        // expected-error@-1 {{incompatible types: 'int[]' cannot be cast to 'long[]'}}
        o = (boolean) i; // expected-error {{incompatible types: 'int' cannot be cast to 'boolean'}}
        o = (Long) i; // expected-error {{incompatible types: 'int' cannot be cast to 'Long'}}
        o = (int) l; // expected-error {{incompatible types: 'Long' cannot be cast to 'int'}}
        o = s instanceof Number;
        // expected-error@-1 {{incompatible types: 'String' cannot be cast to 'Number'}}
        o = i instanceof Integer; // expected-error {{expected a reference type, found 'int'}}
        synchronized (i) {} // expected-error {{expected a reference type, found 'int'}}
    }
}
