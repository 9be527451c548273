// 'C.this' names a lexically enclosing class, and 'I.super' a direct superinterface.
// RUN: %mincc -fsyntax-only -verify %s
interface Greeter {
    default String greet() { return super.toString(); }
    // expected-error@-1 {{'super' cannot be used in 'Greeter'}}
    void wave();
}
class Outer {
    class Inner implements Greeter {
        Object outer = Outer.this;
        Object other = String.this; // expected-error {{'String' is not an enclosing class}}
        public String greet() { return Greeter.super.greet() + Outer.super.toString(); }
        public void wave() { Greeter.super.wave(); }
        // expected-error@-1 {{abstract method 'wave()' cannot be called through 'super'}}
    }
}
