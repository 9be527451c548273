// Only subclasses of Throwable are thrown and caught, and no catch clause repeats an earlier one.
// RUN: %mincc -fsyntax-only -verify %s
class Catches {
    void declares() throws String {} // expected-error {{'String' is not a subclass of 'Throwable'}}
    void run() {
        try { throw "text"; } // expected-error {{'String' is not a subclass of 'Throwable'}}
        catch (String s) {} // expected-error {{'String' is not a subclass of 'Throwable'}}
        try {} catch (IllegalStateException | RuntimeException e) {}
        // expected-error@-1 {{exception 'RuntimeException' is related by subclassing to 'IllegalStateException', which is already caught}}
        try {} catch (Error | RuntimeException e) { e = null; }
        // expected-error@-1 {{cannot assign to constant 'e'}}
        // expected-note@-2 {{'e' is declared here}}
        try {} catch (RuntimeException e) {}
        catch (IllegalStateException e) {}
        // expected-error@-1 {{exception 'IllegalStateException' is related by subclassing to 'RuntimeException', which is already caught}}
    }
}
