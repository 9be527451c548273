// A compact source file must declare 'main', even with -fsyntax-only.
// RUN: %mincc -fsyntax-only -verify %s
int square(int n) { return n * n; }
// expected-error@-1 {{a compact source file must declare a method 'void main()'}}
