// A record's explicitly declared members must match its components.
// RUN: %mincc -fsyntax-only -verify %s
class Records {
    record Fine(int a, int... rest) { Fine { a++; } Fine() { this(0); } }
    record Accessor(@Override int a) { @Override public int a() { return a; } }
    record Renamed(int a) { Renamed(int b) { a = b; } }
    // expected-error@-1 {{canonical constructor parameter must match record component 'a'}}
    record Fixed(int... a) { Fixed(int[] a) { this.a = a; } }
    // expected-error@-1 {{canonical constructor parameter must match record component 'a'}}
    public record Hidden(int a) { Hidden {} }
    // expected-error@-1 {{a canonical constructor must be at least as accessible as its record, and have no type parameters or 'throws' clause}}
    record Throwing(int a) { Throwing(int a) throws Exception { this.a = a; } }
    // expected-error@-1 {{a canonical constructor must be at least as accessible as its record, and have no type parameters or 'throws' clause}}
    record Other(int a) { Other() { a = 0; } }
    // expected-error@-1 {{a non-canonical record constructor must invoke 'this(...)'}}
    record Extra(int a) { int b; }
    // expected-error@-1 {{a record cannot declare an instance field; make it a component or 'static'}}
    record Reserved(int hashCode) {}
    // expected-error@-1 {{illegal record component name 'hashCode', which is the name of a method of 'Object'}}
    record Quiet(int a) { int a() { return a; } }
    // expected-error@-1 {{accessor method 'a()' must be public and non-static, return 'int', and have no type parameters or 'throws' clause}}
    record Checked(int a) { public int a() throws Exception { return a; } }
    // expected-error@-1 {{accessor method 'a()' must be public and non-static, return 'int', and have no type parameters or 'throws' clause}}
}
