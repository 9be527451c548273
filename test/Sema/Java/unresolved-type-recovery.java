// An unresolved type is reported once, and causes no error in the code that depends on it.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
class Outer {
    int count;
    static class Nested extends Missing { // expected-error {{unknown type name 'Missing'}}
        int getCount() { return count; }
    }
}
class Holder<T extends Runnable> { T value; }
class Bounded<T extends Missing> extends Holder<T> { // expected-error {{unknown type name 'Missing'}}
    void start() { value.start(); }
}
class Inference {
    static <A extends Runnable> A open(Supplier<? extends A> source) { return null; }
    static <A, B> B map(Supplier<List<A>> source, Function<A, B> function) { return null; }

    void run(Missing missing) { // expected-error {{unknown type name 'Missing'}}
        missing.use(open(() -> () -> {}));
        map(() -> missing.list(), text -> text.length());
    }
}
