// A cast is invalid if the type arguments are provably distinct, given the bounds of variables.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
class Casts<T, N extends Number> {
    interface Square<E> extends Map<E, E> {}
    interface Table<E> extends List<List<E>> {}
    Object result;
    void run(List<Object> objects, List<Long> longs, List<? super Number> sink, Table<N> table,
             Map<? extends Number, ? super Long> map) {
        result = (ArrayList<T>) objects;
        result = (ArrayList<N>) longs;
        result = (ArrayList<N>) objects; // expected-error {{incompatible types: 'List<Object>' cannot be cast to 'ArrayList<N>'}}
        result = (List<Long>) sink; // expected-error {{incompatible types: 'List<capture of ? super Number>' cannot be cast to 'List<Long>'}}
        result = (Table<?>) table;
        result = (Table<?>) longs; // expected-error {{incompatible types: 'List<Long>' cannot be cast to 'Table<?>'}}
        result = (Square<Number>) map;
        result = (Square<String>) map; // expected-error {{incompatible types: 'Map<capture of ? extends Number, capture of ? super Long>' cannot be cast to 'Square<String>'}}
    }
}
