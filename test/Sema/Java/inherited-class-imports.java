// Only a static on-demand import includes the member classes that a class inherits.
// RUN: %mincc -fsyntax-only -verify %s
package shapes;
import shapes.Derived.*;
import static shapes.OtherDerived.*;
class Base { static class Kind {} }
class Derived extends Base { static class Own {} }
class OtherBase { static class Kind { int size; } }
class OtherDerived extends OtherBase {}
class User {
    Own own;
    int getSize(Kind kind) { return kind.size; }
    Base.Kind kind = new Kind(); // expected-error {{cannot assign a value}}
}
