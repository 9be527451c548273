// A variable that is used as a resource must be final or effectively final.
// RUN: %mincc -fsyntax-only -verify %s
import java.io.StringReader;
class Resources {
    StringReader loose;
    final StringReader fixed = null;
    void field() { try (fixed; this.loose) {} }
    // expected-error@-1 {{'loose' is used as a resource, so it must be final or effectively final}}
    void local(StringReader steady, StringReader changing) {
        changing = null; // expected-note {{the variable is assigned here}}
        try (steady; changing) {}
        // expected-error@-1 {{'changing' is used as a resource, so it must be final or effectively final}}
    }
}
