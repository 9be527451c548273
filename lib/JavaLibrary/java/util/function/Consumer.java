package java.util.function;

import java.util.Objects;

/** An action on an object. */
@FunctionalInterface
public interface Consumer<T> {
  void accept(T value);

  default Consumer<T> andThen(Consumer<? super T> after) {
    Objects.requireNonNull(after);
    return value -> {
      accept(value);
      after.accept(value);
    };
  }
}
