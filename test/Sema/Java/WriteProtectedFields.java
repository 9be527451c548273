// Only System itself assigns its standard streams again (JLS 17.5.4).
// RUN: %mincc -fsyntax-only -verify %s
class WriteProtectedFields {
  static final Object own = null; // expected-note {{'own' is declared here}}

  static void redirect() {
    System.setOut(System.err);
    System.out = System.err; // expected-error {{cannot assign to constant 'out'}}
    own = System.out;        // expected-error {{cannot assign to constant 'own'}}
  }
}
