// Every path through a switch expression yields a value or throws.
// RUN: %mincc -fsyntax-only -verify %s
class Yields {
    int last(int n) { return switch (n) { case 0: yield 1; default: n++; }; }
    // expected-error@-1 {{switch expression can complete without yielding a value}}
    int block(int n) { return switch (n) { case 0 -> { n++; } default -> 1; }; }
    // expected-error@-1 {{switch expression can complete without yielding a value}}
    int fine(int n) { return switch (n) { case 0: n++; case 1: yield n; default: throw null; }; }
}
