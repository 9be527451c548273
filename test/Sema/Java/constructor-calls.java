// A constructor has one explicit constructor invocation, before which it cannot reference 'this'.
// RUN: %mincc -fsyntax-only -verify %s
class Base { int x; Base(int x) {} int get() { return x; } }
// expected-note@-1 {{'Base(int)' is declared here}}
class Prologue extends Base {
    final int y;
    Prologue(int n) { int doubled = n * 2; y = n; super(doubled); }
}
class ImplicitSuper extends Base {} // expected-error {{wrong number of arguments to 'Base': expected 1, found 0}}
// expected-note@-1 {{this constructor implicitly invokes 'super()'}}
class Early extends Base {
    Early() { super(get()); }
    // expected-error@-1 {{cannot reference the current object before the superclass constructor is called}}
    Early(int n) { super(this.x); }
    // expected-error@-1 {{cannot reference the current object before the superclass constructor is called}}
    Early(long n) { if (n < 0) return; super(1); }
    // expected-error@-1 {{'return' is not allowed here}}
    Early(char c) { super(1); super(2); }
    // expected-error@-1 {{an explicit constructor invocation is allowed only once, at the top level of a constructor body}}
    void method() { this(); }
    // expected-error@-1 {{an explicit constructor invocation is allowed only once, at the top level of a constructor body}}
}
class Endless { Endless() { this(); } } // expected-error {{recursive constructor invocation in 'Endless()'}}
enum Side { LEFT; Side() { super(); } } // expected-error {{'super' cannot be used in 'Side'}}
