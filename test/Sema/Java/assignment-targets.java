// Only a variable that is not final can be assigned.
// RUN: %mincc -fsyntax-only -verify %s
class Targets {
    static final int LIMIT = 1; // expected-note {{'LIMIT' is declared here}}
    final int blank; // expected-note 2 {{'blank' is declared here}}
    Targets(Targets other) {
        blank = 1;
        other.blank = 1; // expected-error {{cannot assign to constant 'blank'}}
    }
    int get() { return 0; }
    void run(final int parameter, int[] row) { // expected-note {{'parameter' is declared here}}
        LIMIT = 2; // expected-error {{cannot assign to constant 'LIMIT'}}
        blank = 2; // expected-error {{cannot assign to constant 'blank'}}
        parameter++; // expected-error {{cannot assign to constant 'parameter'}}
        get() = 1;
        // expected-error@-1 {{expression is not assignable; expected a variable, a field or an array element}}
        row.length = 0;
        // expected-error@-1 {{expression is not assignable; expected a variable, a field or an array element}}
        (row[0]) = 1;
    }
}
