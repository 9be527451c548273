// Inference fails if no one type argument satisfies the constraints of all the arguments.
// RUN: %mincc -fsyntax-only -verify %s
class Impossible {
    interface Item {}
    abstract class Loose implements Item, Comparable<Object> {}
    abstract class Strict implements Item, Comparable<Item> {}
    <T extends Comparable<? super T>> void order(T first, T second) {}
    void run(Loose loose, Strict strict) { order(loose, strict); }
    // expected-error@-1 {{cannot infer type argument 'T' for 'order'}}
}
