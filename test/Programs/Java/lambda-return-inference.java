// An explicitly typed lambda's return expressions determine a generic call's type before the
// enclosing call's overload is resolved.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Main {
    static <T> T call(Supplier<T> source) { return source.get(); }
    static <T, R> R apply(T value, Function<T, R> function) { return function.apply(value); }

    public static void main(String[] args) {
        System.out.println(call(() -> 1));
        System.out.println(call(() -> "text"));
        System.out.println(call(() -> new char[] {'o', 'k'}));
        System.out.println(call(() -> List.of(1, 2)));
        System.out.println(call(() -> call(() -> Map.of(1, 2))));
        System.out.println(apply("four", (String text) -> text.length()));
        System.out.println(Stream.of(2, 1).collect(Collectors.toCollection(() -> new TreeSet<>())));
        System.out.println(new TreeSet<>(call(() -> List.of(2, 1))));
        System.out.println(new StringBuilder().append(call(() -> Collections.max(List.of(4, 5)))));
        long widened = call(() -> call(() -> 3));
        double unboxed = call(() -> 'a');
        System.out.println(widened + " " + unboxed);
    }
}
