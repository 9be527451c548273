// An operation that needs a type at run time requires a reifiable type.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Erased<T, E extends Exception> {
    boolean run(Object o, List<String> list) {
        o = new List<?>[1];
        o = new T[1];
        // expected-error@-1 {{generic array creation: 'T[]' is not a reifiable type}}
        o = new List<String>[1];
        // expected-error@-1 {{generic array creation: 'List<String>[]' is not a reifiable type}}
        o = new T(); // expected-error {{'T' is not a class}}
        o = T.class;
        // expected-error@-1 {{'T' is not reifiable, so it cannot be checked or represented at run time}}
        try {} catch (E e) {}
        // expected-error@-1 {{'E' is not reifiable, so it cannot be checked or represented at run time}}
        return list instanceof ArrayList<String> || o instanceof List<?>
            || o instanceof T
            // expected-error@-1 {{'T' is not reifiable, so it cannot be checked or represented at run time}}
            || o instanceof List<String>;
            // expected-error@-1 {{'List<String>' is not reifiable, so it cannot be checked or represented at run time}}
    }
}
