// A result with a Map bound cannot be the array of a variable-arity parameter, so it is one element.
// RUN: %mincc -fsyntax-only -verify %s
// expected-no-diagnostics
import java.util.*;
import java.util.function.Supplier;
class VariableArity {
    <M extends Map<String, String>> M make(Supplier<M> factory) { return factory.get(); }
    void show(Object... values) {}
    void run() { show(make(() -> new TreeMap<>())); }
}
