// The methods that classes, interfaces and lambdas inherit from Object.
// RUN: %mincc -fsyntax-only -verify %s
interface Observer { void notifyAll(); }
// expected-error@-1 {{'notifyAll()' is final in 'Object' and cannot be overridden}}
class Timer {
    public void wait(int seconds) {}
    public void wait(long seconds) {}
    // expected-error@-1 {{'wait(long)' is final in 'Object' and cannot be overridden}}
}
record Event(boolean notify) {}
// expected-error@-1 {{illegal record component name 'notify', which is the name of a method of 'Object'}}
interface Copyable {
    void run();
    default Object clone() { return this; } // expected-note {{'clone()' is declared here}}
    Copyable NOTHING = () -> {};
    // expected-error@-1 {{'clone()' cannot have weaker access than the overridden method in 'Copyable'}}
    default void discard() throws Throwable { this.finalize(); }
    // expected-error@-1 {{type 'Copyable' has no method named 'finalize'}}
}
