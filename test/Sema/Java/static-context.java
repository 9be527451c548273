// A static context has no 'this', and cannot use its class's type parameters.
// RUN: %mincc -fsyntax-only -verify %s
class Box<T> {
    int field;
    void method() {}
    class Inner {}
    static T shared; // expected-error {{non-static member 'T' cannot be referenced from a static context}}
    static void run(int local) {
        field = 1;
        // expected-error@-1 {{non-static member 'field' cannot be referenced from a static context}}
        method();
        // expected-error@-1 {{non-static member 'method()' cannot be referenced from a static context}}
        Box.method();
        // expected-error@-1 {{non-static member 'method()' cannot be referenced from a static context}}
        Object self = this; // expected-error {{no enclosing instance is available for 'this' or 'super' here}}
        new Inner();
        // expected-error@-1 {{non-static member 'Inner' cannot be referenced from a static context}}
        record Local() { int read() { return local; } }
        // expected-error@-1 {{non-static member 'local' cannot be referenced from a static context}}
    }
    static class Nested { int read() { return field; } }
    // expected-error@-1 {{non-static member 'field' cannot be referenced from a static context}}
}
