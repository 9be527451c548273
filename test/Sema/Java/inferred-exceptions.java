// A thrown type variable is inferred from the exceptions that no declared class covers.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.io.IOException;
class Thrown {
    interface Task<R, X extends Exception> { R run() throws InterruptedException, X; }
    static <R, X extends Exception> R execute(Task<R, X> task) throws X { return null; }
    static <R> R load() throws IOException { return null; }
    static String await() throws InterruptedException, IOException { return ""; }
    void covered() throws IOException { execute(() -> await()); }
    void generic() throws IOException { execute(() -> load()); }
    void uncaught() { execute(() -> await()); } // expected-error {{'IOException' must be caught}}
}
