// 'strictfp' applies to code, so an abstract method cannot have it.
// RUN: %mincc -fsyntax-only -verify %s
abstract strictfp class Shape {
  strictfp double scale() { return 1; }
  abstract strictfp double area(); // expected-error {{illegal combination of modifiers 'abstract' and 'strictfp'}}
}
interface Solid {
  strictfp default double scale() { return 1; }
  strictfp double volume(); // expected-error {{illegal combination of modifiers 'abstract' and 'strictfp'}}
}
