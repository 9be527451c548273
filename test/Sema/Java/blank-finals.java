// A blank final field is assigned once, by its simple name, before any lambda expression that reads it.
// RUN: %mincc -fsyntax-only -verify %s
class Blank {
    static final int SHARED;
    final int size;
    // expected-note@-1 {{'size' is declared here}}
    // expected-note@-2 {{'size' is declared here}}
    Runnable unchecked = () -> System.out.println(Blank.this.size);
    static int zero = Blank.SHARED;
    static { SHARED = 1; }
    Blank() { size = 1; Runnable late = () -> System.out.println(size); }
    Blank(int n) { Runnable early = () -> System.out.println(this.size); size = n; }
    // expected-error@-1 {{variable 'size' may be read before it is initialized}}
    Blank(long n) { size = 1; this(); }
    // expected-error@-1 {{final variable 'size' may already be assigned}}
}
class InInitializer {
    final int size; // expected-note {{'size' is declared here}}
    Runnable early = () -> System.out.println(size);
    // expected-error@-1 {{variable 'size' may be read before it is initialized}}
    InInitializer() { size = 1; }
}
