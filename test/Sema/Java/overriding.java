// An overriding method must be compatible with the overridden method.
// RUN: %mincc -fsyntax-only -verify %s
import java.io.IOException;
import java.util.List;
class Base {
    static void shared() {} // expected-note {{'shared()' is declared here}}
    void own() {} // expected-note {{'own()' is declared here}}
    final void fixed() {} // expected-note {{'fixed()' is declared here}}
    public void open() {} // expected-note {{'open()' is declared here}}
    void add(List<String> list) {} // expected-note {{'add(List<String>)' is declared here}}
    Number number() throws IOException { return 0; }
    int count() { return 0; } // expected-note {{'count()' is declared here}}
    void safe() {} // expected-note {{'safe()' is declared here}}
}
class Derived extends Base {
    void shared() {}
    // expected-error@-1 {{'shared()' cannot override or hide the method in 'Base': only one of them is static}}
    static void own() {}
    // expected-error@-1 {{'own()' cannot override or hide the method in 'Base': only one of them is static}}
    void fixed() {} // expected-error {{'fixed()' is final in 'Base' and cannot be overridden}}
    void open() {} // expected-error {{'open()' cannot have weaker access than the overridden method in 'Base'}}
    void add(List<Integer> list) {}
    // expected-error@-1 {{name clash: 'add(List<Integer>)' has the same erasure as a method in 'Base', but does not override it}}
    protected Integer number() throws IllegalStateException { return 0; }
    long count() { return 0; }
    // expected-error@-1 {{return type of 'count()' is incompatible with the overridden method in 'Base'}}
    void safe() throws IOException {}
    // expected-error@-1 {{'safe()' declares a checked exception that the overridden method in 'Base' does not throw}}
}
