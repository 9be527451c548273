// A resource is a final variable whose type is AutoCloseable.
// RUN: %mincc -fsyntax-only -verify %s
class Resources {
    void run(AutoCloseable open) throws Exception {
        try (open; var copy = open) { copy = null; }
        // expected-error@-1 {{cannot assign to constant 'copy'}}
        // expected-note@-2 {{'copy' is declared here}}
        try (String text = "") {}
        // expected-error@-1 {{resource type 'String' does not implement 'AutoCloseable'}}
    }
}
