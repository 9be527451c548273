// Functional interfaces are compared by return type only if their parameter types are the same.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
import java.util.function.*;
class Specific {
    interface ByteSupplier { byte get(); }
    interface CharSupplier { char get(); }
    int read(IntSupplier supplier) { return 0; }
    String read(Supplier<Integer> supplier) { return ""; }
    int narrow(ByteSupplier supplier) { return 0; }
    String narrow(CharSupplier supplier) { return ""; }
    void test(Predicate<? super Long> predicate) {}
    void test(Function<Number, Boolean> function) {}
    int map(UnaryOperator<String> operator) { return 0; }
    String map(Consumer<String> consumer) { return ""; }
    int take(List<String>[] lists) { return 0; }
    String take(Set<String>[] sets) { return ""; }
    void run(boolean flag, String name, List<Set<String>> sets) {
        int primitive = read(flag ? () -> 1 : name::length);
        String boxed = read(() -> Integer.valueOf(1));
        int negative = narrow(() -> -1);
        String large = narrow(() -> 200);
        narrow(() -> 1); // expected-error {{ambiguous call: both 'narrow(ByteSupplier)' and 'narrow(CharSupplier)' are applicable}}
        test((Number n) -> true); // expected-error {{ambiguous call: both 'test(Predicate<? super Long>)' and 'test(Function<Number, Boolean>)' are applicable}}
        String discarded = map((String s) -> s.length());
        String fromArray = take(sets.stream().toArray(Set[]::new));
    }
}
