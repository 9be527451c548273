// How the qualifier of a method reference is classified, and when the reference is exact.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
import java.util.function.*;
class Qualifiers<T> {
    static class Log {}
    Supplier<Log> Log = Log::new;
    static void start() {}
    Runnable raw = Qualifiers::start;
    Runnable parameterized = Qualifiers<String>::start;
    // expected-error@-1 {{type arguments are not allowed here}}
    static <A> List<A> collect(Consumer<A> consumer) { return null; }
    void sleep(long duration) {}
    long boxed = collect(this::sleep).get(0);
    boolean exact = collect(List<String>::clear).get(0).isEmpty();
}
