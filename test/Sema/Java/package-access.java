// A class that is not public cannot be named from another package.
// RUN: %mincc -fsyntax-only -verify %s
class OtherPackage { java.lang.AbstractStringBuilder hidden; }
// expected-error@-1 {{'AbstractStringBuilder' is not public, so it is inaccessible from outside its package}}
