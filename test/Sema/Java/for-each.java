// An enhanced 'for' iterates over an array or an Iterable whose elements are assignable to its variable.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
class Loops {
    void run(List<Integer> list, List raw, long[] row) {
        for (double d : list) {}
        for (char c : "text") {}
        // expected-error@-1 {{a for-each loop requires an array or an 'Iterable', not 'String'}}
        for (String s : raw) {}
        // expected-error@-1 {{element type 'Object' cannot be converted to the loop variable's type 'String'}}
        for (int i : row) {}
        // expected-error@-1 {{element type 'long' cannot be converted to the loop variable's type 'int'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'int' requires a cast}}
    }
}
