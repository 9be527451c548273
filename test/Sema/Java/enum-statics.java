// An enum's constants are constructed before its other static fields are initialised.
// RUN: %mincc -fsyntax-only -verify %s
enum Coin {
    PENNY(null), DIME(Coin.EURO), EURO(PENNY);
    // expected-error@-1 {{illegal forward reference to 'EURO', which is not yet initialized}}
    // expected-note@-2 {{'EURO' is declared here}}
    static final int LIMIT = 3;
    static int made;
    int limit = LIMIT;
    Coin(Coin smaller) { made++; }
    // expected-error@-1 {{an enum constructor or instance initializer cannot reference static field 'made'}}
    int count() { return made; }
}
