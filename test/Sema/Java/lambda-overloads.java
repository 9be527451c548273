// A lambda's shape determines which overloads are potentially applicable, and its thrown types are inferred.
// RUN: %mincc -fsyntax-only -verify %s
// expected-no-diagnostics
import java.io.IOException;
import java.util.function.Supplier;
class Shapes {
    interface Task<R, X extends Exception> { R run() throws X; }
    int pick(Runnable action) { return 1; }
    String pick(Supplier<String> source) { return ""; }
    <R, X extends Exception> R attempt(Task<R, X> task) throws X { return task.run(); }
    int read() throws IOException { return 1; }
    void run(boolean b) throws IOException {
        int action = pick(() -> { if (b) throw new Error(); });
        action = pick(() -> { for (int i = 0; i < 3; i++) System.out.println(i); });
        String source = pick(() -> { while (true) {} });
        int quiet = attempt(() -> 1), loud = attempt(() -> read());
    }
}
