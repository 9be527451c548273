// RUN: %mincc -fsyntax-only -verify %s
import java.util.function.*;

class Statements {
  void run(int n, Object o, int[] a) {
    n + 1;                         // expected-error {{this expression is not a statement}}
    if (n > 0) int m = n;          // expected-error {{a declaration is not allowed as the body of a statement}}
    try { }                        // expected-error {{'try' requires a 'catch', a 'finally' or a resource}}
    n++;
    catch (Error e) { }            // expected-error {{'catch' without a matching 'try'}}
    n++;
    case 1: n++;                   // expected-error {{'case' label is not directly inside a 'switch'}}
    try (new Object()) { }         // expected-error {{a resource must be a declaration}}
    switch (n) {
      n++;                         // expected-error {{expected 'case' before 'n'}}
      case 1 -> n++;               // expected-note {{the first case is here}}
      case 2 -> if (n > 0) n++;    // expected-error {{an expression, a block or a 'throw'}}
      case 3 when n > 0 -> n++;    // expected-error {{a 'when' guard is allowed only after a pattern}}
      case 4, default: n++;        // expected-error {{invalid combination of labels in one 'case'}} expected-error {{must all use '->'}}
    }
    IntBinaryOperator f = (int x, y) -> x; // expected-error {{lambda parameters must all have explicit types, all use 'var', or all be implicitly typed}}
    o = int;                       // expected-error {{expected an expression, found a type}}
    a = new int[];                 // expected-error {{array creation requires a dimension expression or an initializer}}
    a = new int[1] {1};            // expected-error {{array creation cannot have both a dimension expression and an initializer}}
    a = {1};                       // expected-error {{expected an expression, found '{'}} expected-note {{write 'new T[] {...}'}}
    n = yield(1);                  // expected-error {{a call to a method named 'yield' must be qualified by an object or class}}
  }

  int yield(int n) { return n; }
}
