// A pattern variable is in scope only where it is definitely matched.
// RUN: %mincc -fsyntax-only -verify %s
class Patterns {
    record Point(int x, int y) {}
    int run(Object o) {
        if (o instanceof String a && a.isEmpty()) return a.length();
        if (o instanceof String b || b.isEmpty()) return 0;
        // expected-error@-1 {{undeclared identifier 'b'}}
        if (o instanceof Point(int x)) return x;
        // expected-error@-1 {{'Point' is not a record with 1 components}}
        if (o instanceof String(int x)) return x;
        // expected-error@-1 {{'String' is not a record with 1 components}}
        if (!(o instanceof String c)) return c.length(); // expected-error {{undeclared identifier 'c'}}
        // expected-note@-1 {{previous declaration of 'c' is here}}
        if (o instanceof Integer c) return 0; // expected-error {{'c' is already declared}}
        return c.length();
    }
}
