// The inferred supertype of an anonymous class is denotable and accessible.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Holder<T> {
    Holder(T value) {}
    void show(T value) {}
    class Cursor {}
    private static class Secret {} // expected-note {{'Secret' is declared here}}
    static List<Secret> secrets;
}
class Client {
    void create(List<?> unknown, Holder<?> holder) {
        new Holder<>(unknown);
        new Holder<>(unknown) {};
        // expected-error@-1 {{an anonymous class cannot extend the non-denotable type 'Holder<List<capture of ?>>'}}
        holder.new Cursor() {}; // expected-error {{an anonymous class cannot extend the non-denotable type}}
        new Holder<>(Holder.secrets) {}; // expected-error {{'Secret' has 'private' access in 'Holder'}}
        new Holder<>("text") {
            void show(String value) {}
            private void help() {}
            void show(Integer value) {}
            // expected-error@-1 {{'show(Integer)' must be private or override a method, since its anonymous class uses '<>'}}
        };
    }
}
