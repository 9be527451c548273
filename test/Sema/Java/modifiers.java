// Each kind of declaration takes its own modifiers, and some exclude each other.
// RUN: %mincc -fsyntax-only -verify %s
private class Top {} // expected-error {{modifier 'private' is not allowed here}}
abstract final class Neither {}
// expected-error@-1 {{illegal combination of modifiers 'abstract' and 'final'}}
abstract class Members {
    abstract int field; // expected-error {{modifier 'abstract' is not allowed here}}
    public private int both;
    // expected-error@-1 {{illegal combination of modifiers 'public' and 'private'}}
    abstract static void run();
    // expected-error@-1 {{illegal combination of modifiers 'abstract' and 'static'}}
    default void method() {} // expected-error {{modifier 'default' is not allowed here}}
    static Members() {} // expected-error {{modifier 'static' is not allowed here}}
}
interface Shape { protected void draw(); } // expected-error {{modifier 'protected' is not allowed here}}
enum Side { LEFT; public Side() {} } // expected-error {{modifier 'public' is not allowed here}}
