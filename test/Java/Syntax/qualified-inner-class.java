// The class in 'outer.new Inner()' is looked up in the class of 'outer' alone.
// RUN: %mincc -fsyntax-only -verify %s
class Outer {
  class Inner {}
  Object inner = this.new Outer.Inner(); // expected-error {{the class after '.new' must have a simple name}}
}
