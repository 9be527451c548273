// A local class's name is unique in its method, and the variables it captures must be definitely assigned.
// RUN: %mincc -fsyntax-only -verify %s
class Locals {
    void twice() {
        class Helper {} // expected-note {{previous declaration of 'Helper' is here}}
        { class Helper {} } // expected-error {{'Helper' is already declared}}
    }
    void early() {
        int unset; // expected-note {{'unset' is declared here}}
        class Reader { int read() { return unset; } }
        // expected-error@-1 {{variable 'unset' may be read before it is initialized}}
        unset = 1;
    }
}
