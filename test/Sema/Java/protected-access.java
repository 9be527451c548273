// Outside its package, a protected member is used only on objects of the subclass.
// RUN: %mincc -fsyntax-only -verify %s
class Copyable {
    Object own(Copyable other) throws Exception { return other.clone(); }
    Object any(Object other) throws Exception { return other.clone(); }
    // expected-error@-1 {{'clone()' has 'protected' access in 'Object'}}
}
