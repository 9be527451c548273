// RUN: %mincc -fsyntax-only -verify %s
package tools;
void main() { } // expected-error {{a compact source file cannot have a package declaration; put these members in a class}}
