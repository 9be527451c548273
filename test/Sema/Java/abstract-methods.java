// A non-abstract class implements every method, and only such a class can be instantiated.
// RUN: %mincc -fsyntax-only -verify %s
interface Shape { double area(); } // expected-note 3 {{'area()' is declared here}}
// expected-note@-1 {{'Shape' is declared here}}
abstract class Partial implements Shape {} // expected-note {{'Partial' is declared here}}
class Measured { public double area() { return 0; } }
class Inheriting extends Measured implements Shape {}
class Unimplemented extends Partial {}
// expected-error@-1 {{'Unimplemented' is not abstract and does not implement abstract method 'area()' of 'Shape'}}
class Hidden { double area() { return 0; } }
class Exposing extends Hidden implements Shape {}
// expected-error@-1 {{'area()' cannot have weaker access than the overridden method in 'Shape'}}
class Concrete { abstract void run(); }
// expected-error@-1 {{'Concrete' is not abstract and does not implement abstract method 'run()' of 'Concrete'}}
// expected-note@-2 {{'run()' is declared here}}
enum Side { LEFT } // expected-note {{'Side' is declared here}}
class User {
    Object a = new Shape(); // expected-error {{cannot instantiate 'Shape'; only a non-abstract, non-enum class can be instantiated}}
    Object b = new Partial(); // expected-error {{cannot instantiate 'Partial'; only a non-abstract, non-enum class can be instantiated}}
    Object c = new Side(); // expected-error {{cannot instantiate 'Side'; only a non-abstract, non-enum class can be instantiated}}
    Object d = new Partial() {};
    // expected-error@-1 {{'anonymous Partial' is not abstract and does not implement abstract method 'area()' of 'Shape'}}
}
