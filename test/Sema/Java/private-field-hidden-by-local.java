// A local shadows a private field, which remains accessible through 'this' but not from another class.
// RUN: %mincc -fsyntax-only -verify %s
class Counter {
    private int count; // expected-note 2 {{'count' is declared here}}
    void update() {
        boolean count = this.count > 0;
        if (count) this.count = 0;
        count = 1;
        // expected-error@-1 {{cannot assign a value of type 'int' to a variable of type 'boolean'}}
    }
    class Inner { int read() { return count; } }
}
class Unrelated {
    int read(Counter counter) { return counter.count; }
    // expected-error@-1 {{'count' has 'private' access in 'Counter'}}
}
class Subclass extends Counter {
    int read() { return count; } // expected-error {{'count' has 'private' access in 'Counter'}}
}
