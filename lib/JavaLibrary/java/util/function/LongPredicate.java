package java.util.function;

import java.util.Objects;

/** A test of a long. */
@FunctionalInterface
public interface LongPredicate {
  boolean test(long value);

  default LongPredicate and(LongPredicate other) {
    Objects.requireNonNull(other);
    return value -> test(value) && other.test(value);
  }

  default LongPredicate or(LongPredicate other) {
    Objects.requireNonNull(other);
    return value -> test(value) || other.test(value);
  }

  default LongPredicate negate() { return value -> !test(value); }
}
