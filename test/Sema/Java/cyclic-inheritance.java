// A class cannot depend on itself, through its supertypes or its enclosing classes.
// RUN: %mincc -fsyntax-only -verify %s
class Self extends Self {} // expected-error {{cyclic inheritance: 'Self' is its own supertype}}
class Outer extends Outer.Inner { static class Inner {} }
// expected-error@-1 {{cyclic inheritance: 'Outer' is its own supertype}}
class Fine extends java.util.ArrayList<Fine.Item> { static class Item extends Fine {} }
class Bound<T extends T> {} // expected-error {{cyclic inheritance: 'T' is its own supertype}}
