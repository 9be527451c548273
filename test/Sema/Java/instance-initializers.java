// Flow analysis treats an instance initialiser as part of the code that runs it.
// RUN: %mincc -fsyntax-only -verify %s
import java.io.IOException;
class Reader {
    { if (hashCode() == 0) throw new IOException(); }
    Reader() throws Exception {}
    Reader(int size) throws IOException {}
    Reader(long size) {} // expected-error {{unreported exception 'IOException' must be caught or declared with 'throws'}}
}
class Counter {
    final int start; // expected-note {{'start' is declared here}}
    Counter() {
        new Object() { int get() { return start; } };
        new Object() { int copy = start; }; // expected-error {{variable 'start' may be read before it is initialized}}
        start = 1;
        new Object() { int copy = start; };
    }
}
