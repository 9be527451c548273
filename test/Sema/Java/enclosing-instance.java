// Only an inner class takes an enclosing instance, which must be explicit outside the enclosing class.
// RUN: %mincc -fsyntax-only -verify %s
class Outer {
    class Inner {}
    static class Nested {}
}
class WithOuter extends Outer.Inner { WithOuter(Outer outer) { outer.super(); } }
class WithoutOuter extends Outer.Inner {}
// expected-error@-1 {{inner class 'Inner' requires an enclosing instance of 'Outer'}}
class User {
    void run(Outer outer) {
        outer.new Inner();
        new Outer.Inner();
        // expected-error@-1 {{inner class 'Inner' requires an enclosing instance of 'Outer'}}
        outer.new Nested();
        // expected-error@-1 {{'Nested' is not an inner class, so it takes no enclosing instance}}
        outer.new Missing(); // expected-error {{type 'Outer' has no member named 'Missing'}}
    }
}
