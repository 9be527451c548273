package java.util.function;

import java.util.Comparator;
import java.util.Objects;

/** A function whose result has the type of its two arguments. */
@FunctionalInterface
public interface BinaryOperator<T> extends BiFunction<T, T, T> {
  static <T> BinaryOperator<T> minBy(Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    return (left, right) -> comparator.compare(left, right) <= 0 ? left : right;
  }

  static <T> BinaryOperator<T> maxBy(Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    return (left, right) -> comparator.compare(left, right) >= 0 ? left : right;
  }
}
