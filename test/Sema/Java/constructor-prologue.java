// Before 'super(...)', a constructor may assign only its class's own fields that have no initialiser.
// RUN: %mincc -fsyntax-only -verify %s
class Base { int inherited; }
class Derived extends Base {
    int plain, initialised = 1;
    Derived() {
        plain = 1;
        initialised = 2;
        // expected-error@-1 {{cannot reference the current object before the superclass constructor is called}}
        this.inherited = 3;
        // expected-error@-1 {{cannot reference the current object before the superclass constructor is called}}
        int read = plain;
        // expected-error@-1 {{cannot reference the current object before the superclass constructor is called}}
        super();
    }
}
