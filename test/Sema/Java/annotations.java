// An annotation is an annotation type, and '@Override' and '@FunctionalInterface' are checked.
// RUN: %mincc -fsyntax-only -verify %s
@interface Marker { int value() default 0; }
@FunctionalInterface interface One { void run(); boolean equals(Object o); }
@FunctionalInterface interface Two { void a(); void b(); }
// expected-error@-1 {{'Two' is not a functional interface, which has exactly one abstract method}}
class Annotated {
    @Marker(1) @Deprecated @SuppressWarnings("all") int fine;
    @String int wrong; // expected-error {{'String' is not an annotation interface}}
    @Override int field;
    // expected-error@-1 {{annotation 'Override' is not applicable to this kind of declaration}}
    @Override public String toString() { return ""; }
    @Override public boolean equals(Annotated other) { return true; }
    // expected-error@-1 {{'equals(Annotated)' is annotated '@Override' but does not override a supertype method}}
}
