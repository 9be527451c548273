// The function type of a functional interface merges its abstract methods and must be well formed.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.io.IOException;
import java.util.*;
class FunctionTypes {
    interface Reader { Object read() throws IOException; }
    interface Constant { String read(); }
    interface Both extends Reader, Constant {}
    interface Ranker<C extends Comparable<C>> { int rank(C value); }
    interface Visitor<E> { void visit(List<E> elements); }
    interface Opener { void open(); }
    interface Closer extends Opener { void close(); }
    interface AlwaysOpen extends Opener { default void open() {} }
    void run() {
        Both merged = () -> "";
        Both throwing = () -> { throw new IOException(); }; // expected-error {{unreported exception 'IOException' must be caught or declared with 'throws'}}
        Ranker<?> explicit = (String s) -> 0;
        Ranker<?> implicit = s -> 0; // expected-error {{'Object' is not within its bound}}
        Visitor<?> nested = (List<String> names) -> {};
        Object intersection = (Closer & AlwaysOpen) () -> {};
    }
}
class Registry {
    private interface Listener { void run(); } // expected-note {{declared here}}
    static void add(Listener listener) {}
}
class Client {
    void run() { Registry.add(() -> {}); } // expected-error {{'Listener' has 'private' access in 'Registry'}}
}
