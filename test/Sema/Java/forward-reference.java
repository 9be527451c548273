// An initialiser cannot read a later field by its simple name, but may assign or qualify it.
// RUN: %mincc -fsyntax-only -verify %s
class Fields {
    int early = late;
    // expected-error@-1 {{illegal forward reference to 'late', which is not yet initialized}}
    int own = own + 1;
    // expected-error@-1 {{illegal forward reference to 'own', which is not yet initialized}}
    // expected-note@-2 {{'own' is declared here}}
    int qualified = this.late + shared;
    { late = 1; }
    int late; // expected-note {{'late' is declared here}}
    static int first = shared;
    // expected-error@-1 {{illegal forward reference to 'shared', which is not yet initialized}}
    static int shared; // expected-note {{'shared' is declared here}}
}
class Lambdas {
    Runnable once = () -> once = null;
    Runnable assign = () -> late = 1;
    Runnable update = () -> late += 1;
    // expected-error@-1 {{illegal forward reference to 'late', which is not yet initialized}}
    int late; // expected-note {{'late' is declared here}}
}
