// The least upper bound keeps a common type variable, and merges type arguments at any depth.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
class Bounds<T> {
    static <A> A choose(A first, A second) { return first; }
    static <A> A getFirst(List<A> list) { return list.get(0); }
    <U extends T, V extends T> void run(U u, V v, List<? extends T> left, List<? extends T> right,
                                        List<List<List<Long>>> longs, List<List<List<Byte>>> bytes) {
        var common = choose(u, v);
        T fromVariables = common;
        T fromCaptures = choose(left, right).get(0);
        T fromNestedCall = getFirst(choose(left, right));
        Number nested = choose(longs, bytes).get(0).get(0).get(0);
        U narrower = common;
        // expected-error@-1 {{cannot assign a value of type 'T' to a variable of type 'U'}}
    }
}
