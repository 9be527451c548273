// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;;            // expected-error {{extraneous ';' before this import}}
import module java.sql;

class A { }
import java.util.Map;              // expected-error {{'import' must be at the top of the file: the package declaration first, then the imports}}
class record { }                   // expected-error {{'record' is a restricted identifier and cannot be the name of a type}}
class B extends A, Object { }      // expected-error {{a class can extend only one class}}
enum C extends A { }               // expected-error {{'extends' is not allowed in this kind of declaration}}
record D(int x[]) {                // expected-error {{must follow the type, not the name}}
  static int y;
}
interface E {
  int LIMIT;                       // expected-error {{expected '=' before ';'}}
  static { }                       // expected-error {{an initializer block is not allowed here}}
}

class F {
  final final int a = 1;           // expected-error {{duplicate modifier 'final'}}
  var b = 1;                       // expected-error {{'var' is allowed only as the entire type of a local variable}}
  int _;                           // expected-error {{'_' is allowed only as the name of an unnamed local variable}}
  int c[3];                        // expected-error {{an array declaration cannot specify a length; use 'new', as in 'int[] a = new int[10]'}}
  System.out.println(a);           // expected-error {{a statement must be inside a method}}
  G() { }                          // expected-error {{missing return type; only a constructor, named after its class, has none}}
  void f(void x) { }               // expected-error {{'void' is allowed only as the return type of a method}}
  void g(int... x, int y) { }      // expected-error {{a variable-arity parameter must be the last parameter}}
  void h(); { }                    // expected-error {{extraneous ';' before the method body}}

  void locals() {
    var x;                         // expected-error {{cannot infer a type for 'var' without an initializer that has a type}}
    var y = {1};                   // expected-error {{cannot infer a type for 'var' without an initializer that has a type}}
    var z = 1, w = 2;              // expected-error {{'var' is not allowed in a declaration of several variables}}
    int class = 1;                 // expected-error {{'class' is a keyword and cannot be used as an identifier}}
  }
}
