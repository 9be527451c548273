// An interface's static method is not inherited, and a bound method reference is not static.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.function.IntSupplier;
interface Shape { static int count() { return 0; } }
class Square implements Shape {
    static int sides() { return 4; }
    void run(Shape shape, Square square) {
        square.sides();
        shape.count();
        // expected-error@-1 {{static method 'count()' must be qualified by a type name here, not by an expression}}
        Square.count(); // expected-error {{type 'Square' has no method named 'count'}}
        IntSupplier sides = square::sides;
        // expected-error@-1 {{static method 'sides()' must be qualified by a type name here, not by an expression}}
    }
}
