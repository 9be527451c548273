// The body of a non-void method must not complete normally, and an initialiser must be able to.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.function.IntSupplier;
class Ends {
    int sometimes(boolean b) { if (b) return 1; }
    // expected-error@-1 {{missing return statement; the return type is 'int'}}
    int both(boolean b) { if (b) return 1; else throw new Error(); }
    int endless() { while (1 < 2) {} }
    int broken() { while (true) { break; } }
    // expected-error@-1 {{missing return statement; the return type is 'int'}}
    int cases(int n) { switch (n) { case 0: return 1; } }
    // expected-error@-1 {{missing return statement; the return type is 'int'}}
    int last() { try {} finally { return 1; } }
}
class AlwaysThrows { static { throw new Error(); } }
// expected-error@-1 {{an initializer of this class cannot complete normally}}
