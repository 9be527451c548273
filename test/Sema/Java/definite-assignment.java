// A local variable must be definitely assigned before each read.
// RUN: %mincc -fsyntax-only -verify %s
class Assignment {
    int branch(boolean b) { int x; if (b) x = 1; return x; }
    // expected-error@-1 {{variable 'x' may be read before it is initialized}}
    // expected-note@-2 {{'x' is declared here}}
    int both(boolean b) { int x; if (b) x = 1; else x = 2; return x; }
    int own() { int x = x + 1; return x; }
    // expected-error@-1 {{variable 'x' may be read before it is initialized}}
    // expected-note@-2 {{'x' is declared here}}
    int and(boolean b) { int x; return b && (x = 1) > 0 ? x : 0; }
    int or(boolean b) { int x; return b || (x = 1) > 0 ? x : 0; }
    // expected-error@-1 {{variable 'x' may be read before it is initialized}}
    // expected-note@-2 {{'x' is declared here}}
    int loop(boolean b) { int x; while (b) x = 1; return x; }
    // expected-error@-1 {{variable 'x' may be read before it is initialized}}
    // expected-note@-2 {{'x' is declared here}}
    int endless() { int x; while (true) { x = 1; break; } return x; }
    int caught() { int x; try { x = own(); } catch (Error e) {} return x; }
    // expected-error@-1 {{variable 'x' may be read before it is initialized}}
    // expected-note@-2 {{'x' is declared here}}
    int last() { int x; try {} finally { x = 1; } return x; }
    void skipped(int n) { switch (n) { case 0: int x = 1; case 1: x++; } }
    // expected-error@-1 {{variable 'x' may be read before it is initialized}}
    // expected-note@-2 {{'x' is declared here}}
    void captured() { int x; Runnable r = () -> loop(x > 0); }
    // expected-error@-1 {{variable 'x' may be read before it is initialized}}
    // expected-note@-2 {{'x' is declared here}}
}
