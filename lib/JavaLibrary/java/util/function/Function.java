package java.util.function;

import java.util.Objects;

/** A function from one object to another. */
@FunctionalInterface
public interface Function<T, R> {
  R apply(T value);

  default<V> Function<V, R> compose(Function<? super V, ? extends T> before) {
    Objects.requireNonNull(before);
    return value -> apply(before.apply(value));
  }

  default<V> Function<T, V> andThen(Function<? super R, ? extends V> after) {
    Objects.requireNonNull(after);
    return value -> after.apply(apply(value));
  }

  static <T> Function<T, T> identity() { return value -> value; }
}
