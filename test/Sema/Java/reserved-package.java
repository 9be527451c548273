// Only the library declares classes under 'java'.
// RUN: %mincc -fsyntax-only -verify %s
package java.util; // expected-error {{the package 'java.util' is reserved for the class library}}
class UserClass {}
