// The name of a class is not a value.
// RUN: %mincc -fsyntax-only -verify %s
class Names {
    static class Nested {}
    void run(Object o) {
        o = Names.Nested; // expected-error {{'Nested' is a type, not a value}}
        o = java.util.List; // expected-error {{'List' is a type, not a value}}
        o = String; // expected-error {{undeclared identifier 'String'}}
    }
}
