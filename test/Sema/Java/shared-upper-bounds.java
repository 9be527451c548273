// Two upper bounds of an inference variable must agree only in their nearest shared generic classes.
// RUN: %mincc -fsyntax-only -verify %s
interface Tagged<T> {}
interface Cell<V, K> extends Tagged<Cell<?, K>> {}
interface TextCell extends Cell<String, Integer> {}
class Cells {
    static <V, C extends Cell<V, ? extends Number>> C create(V value) { return null; }

    TextCell text = create("one");
    TextCell number = create(1); // expected-error {{cannot assign a value}}
}
