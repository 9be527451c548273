// RUN: %mincc -fsyntax-only -verify %s --import-c=Inputs/not-importable.h
class NativeErrors {
  record Point(int x, int y) {}

  static native int printf(String format); // expected-error {{takes a variable number of arguments}}
  static native int count(int n); // expected-error {{wrong number of parameters for the C function 'count': expected 0, found 1}}
  static native double half(float x); // expected-error {{a parameter of type 'float' cannot be passed to C as 'double'}}
  static native void fill(long[] numbers); // expected-error {{a parameter of type 'long[]' cannot be passed to C as 'int *'}}
  static native void scribble(String text); // expected-error {{'String' cannot be passed to C as 'char *'}}
  static native void move(Point p); // expected-error {{'Point' cannot be passed to C as 'struct point *'}}
  static native int make_opaque(); // expected-error {{the C function returns 'struct opaque *', which cannot be converted to 'int'}}
  static native int label() { return 0; } // expected-error {{native method 'label' cannot have a body}}

  // javac would not know C's names.
  int limit = FINE; // expected-error {{undeclared identifier 'FINE'}}
}
