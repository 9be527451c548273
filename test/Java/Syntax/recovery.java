// Each syntax error is reported once, and what follows it is still checked.
// RUN: %mincc -fsyntax-only -verify %s
class Recovery {
  int add(int a, int b) { return a + b; }

  void first() {
    int x = 1                      // expected-error {{expected ';' before 'int'}}
    int y = add(x 2);              // expected-note {{found 'int' here}} expected-error {{expected ')'}} expected-note {{to match}}
    for (int i = 0; i < y, i++) { x++; } // expected-error {{expected ';' before ','}}
    if (x > y { x = y; }           // expected-error {{expected ')' before '{'}} expected-note {{to match}}
    x = x > 0 ? 1;                 // expected-error {{expected ':' before ';'}} expected-note {{to match this '?'}}
    switch (x) {
      case 1 2 -> x++;             // expected-error {{expected ':' before an integer}}
      case 3 -> y++;
    }
    boolean b = x;                 // expected-error {{'int'}}
  }

  void second() {                  // expected-note {{to match this '{'}}
    if (add(1, 2) > 0) {           // expected-note {{this '{' may be the unclosed one}}
      first();
  }                                // expected-error {{expected '}' before 'public'}}

  public void third()              // expected-note {{found 'public' here}} expected-error {{expected '{' before 'second'}}
    second();                      // expected-note {{found 'second' here}}
    fourth();
  }

  void fourth() { third(); }
}
