// 'return' must match the method's return type, and is not allowed in an initialiser.
// RUN: %mincc -fsyntax-only -verify %s
class Returns {
    { if (true) return; } // expected-error {{'return' is not allowed here}}
    void nothing() { return 1; }
    // expected-error@-1 {{unexpected return value; the return type is 'void'}}
    void forward() { return nothing(); }
    // expected-error@-1 {{unexpected return value; the return type is 'void'}}
    int bare() { return; } // expected-error {{missing return value of type 'int'}}
    int narrow() { return 1L; }
    // expected-error@-1 {{cannot return a value of type 'long'; the return type is 'int'}}
    // expected-note@-2 {{possible lossy conversion; narrowing to 'int' requires a cast}}
}
