// A class with an unresolved supertype gets one error, and its uses get none.
// RUN: %mincc -fsyntax-only -verify %s
class Items extends Missing {} // expected-error {{unknown type name 'Missing'}}
interface Action extends Absent {} // expected-error {{unknown type name 'Absent'}}
class Uses {
    void take(Runnable task) {}
    void run(Items items) {
        Iterable<String> all = items;
        take(items);
        for (String item : items) items.inherited();
        Action action = () -> {};
    }
}
