// An inference variable with only upper bounds needs a well-formed greatest lower bound.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
class Inferred<T> {
    static <N extends Number> N getNumber() { return null; }
    static <A> A getShared(List<? super A> first, List<? super A> second) { return null; }
    void run(List<? super StringBuilder> builders, List<? super CharSequence> sequences) {
        getShared(builders, sequences).reverse();
        Runnable intersection = getNumber();
        T variable = getNumber(); // expected-error {{cannot infer type argument 'N' for 'getNumber'}}
    }
}
