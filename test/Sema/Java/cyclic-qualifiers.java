// A class depends on the classes that qualify the names of its supertypes.
// RUN: %mincc -fsyntax-only -verify %s
class Left { interface Port {} }
class Right { interface Plug {} }
class First extends Left implements Second.Plug {} // expected-error {{cyclic inheritance: 'First' is its own supertype}}
class Second extends Right implements First.Port {} // expected-error {{cyclic inheritance: 'Second' is its own supertype}}
class Third extends Left implements Right.Plug, java.io.Serializable {}
