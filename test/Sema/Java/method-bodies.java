// Exactly the abstract methods lack a body, and only a constructor lacks a return type.
// RUN: %mincc -fsyntax-only -verify %s
abstract class Shape {
    abstract void draw() {} // expected-error {{abstract method 'draw()' cannot have a body}}
    void move(); // expected-error {{missing method body: 'move()' must have one or be declared 'abstract'}}
}
interface Named {
    String name() { return ""; }
    // expected-error@-1 {{abstract method 'name()' cannot have a body}}
    default void greet(); // expected-error {{missing method body: 'greet()' must have one or be declared 'abstract'}}
}
