// Widening is tried before boxing, and boxing before varargs. An ambiguous call is an error.
// RUN: %mincc -fsyntax-only -verify %s
class Calls {
    void pair(int a, long b) {} // expected-note {{candidate 'pair(int, long)' is not applicable}}
    void pair(long a, int b) {} // expected-note {{candidate 'pair(long, int)' is not applicable}}
    void any(String s) {}
    void any(Integer i) {}
    void many(int first, String... rest) {} // expected-note {{candidate 'many(int, String...)' is not applicable}}
    void one(int n) {} // expected-note {{'one(int)' is declared here}}
    // expected-note@-1 {{'n' is declared here}}
    void run() {
        pair(1, 2L);
        pair(1, 2); // expected-error {{ambiguous call: both 'pair(int, long)' and 'pair(long, int)' are applicable}}
        pair(1L, 2L); // expected-error {{no overload of 'pair' accepts the argument types (long, long)}}
        any(null); // expected-error {{ambiguous call: both 'any(String)' and 'any(Integer)' are applicable}}
        many(1);
        many(1, "a", 2); // expected-error {{no overload of 'many' accepts the argument types (int, String, int)}}
        one(); // expected-error {{wrong number of arguments to 'one': expected 1, found 0}}
        one("1");
        // expected-error@-1 {{argument has type 'String', but the parameter has type 'int'}}
    }
}
