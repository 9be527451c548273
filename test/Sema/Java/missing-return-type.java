// A method without a return type must be a constructor, named after its class.
// RUN: %mincc -fsyntax-only -verify %s
class Shape {
    Shape() {}
    area(int scale) {}
    // expected-error@-1 {{missing return type; only a constructor, named after its class, has none}}
}
