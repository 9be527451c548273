// Only the type of an expression is captured: its bound and its type arguments are not.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
class Captures {
    interface Amounts<N extends Number> extends List<N> {}
    interface Left<R extends Right<? extends Left<? extends R>>> {}
    interface Right<L extends Left<? extends Right<? extends L>>> {}
    static <E> void acceptRows(List<? extends List<E>> rows) {}
    <A extends Amounts<?>> void run(A amounts, Amounts<? super Number> exact, List<List<?>> rows,
                                    List<? extends char[]> words, List<? extends String> names) {
        Number fromDeclaredBound = amounts.get(0);
        Amounts<Number> same = exact;
        List<Amounts<? extends Number>> equivalent = new ArrayList<Amounts<?>>();
        acceptRows(rows); // expected-error {{no overload of 'acceptRows' accepts the argument types (List<List<?>>)}}
        // expected-note@-7 {{candidate 'acceptRows(List<? extends List<E>>)' is not applicable}}
        int length = words.get(0).length;
        char letter = words.get(0)[0]; // expected-error {{capture of ? extends char[]}}
        String joined = names.get(0) + 1; // expected-error {{capture of ? extends String}}
    }
}
