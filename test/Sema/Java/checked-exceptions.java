// A checked exception is caught or declared, and is caught only where it can be thrown.
// RUN: %mincc -fsyntax-only -verify %s
import java.io.IOException;
class Checked {
    int field = read();
    // expected-error@-1 {{unreported exception 'IOException' must be caught or declared with 'throws'}}
    int read() throws IOException { throw new IOException(); }
    void unchecked() { throw new IllegalStateException(); }
    void silent() { read(); }
    // expected-error@-1 {{unreported exception 'IOException' must be caught or declared with 'throws'}}
    void lambda() throws IOException { Runnable r = () -> read(); }
    // expected-error@-1 {{unreported exception 'IOException' must be caught or declared with 'throws'}}
    void closing(AutoCloseable open) { try (open) {} }
    // expected-error@-1 {{unreported exception 'Exception' must be caught or declared with 'throws'}}
    void precise() throws IOException { try { read(); } catch (Exception e) { throw e; } }
    void overruled() { try { read(); } finally { return; } }
    void needless() { try { unchecked(); } catch (IOException e) {} }
    // expected-error@-1 {{exception 'IOException' is never thrown in the body of this 'try'}}
}
