package java.util.function;

import java.util.Objects;

/** A function from one long to another. */
@FunctionalInterface
public interface LongUnaryOperator {
  long applyAsLong(long value);

  default LongUnaryOperator compose(LongUnaryOperator before) {
    Objects.requireNonNull(before);
    return value -> applyAsLong(before.applyAsLong(value));
  }

  default LongUnaryOperator andThen(LongUnaryOperator after) {
    Objects.requireNonNull(after);
    return value -> after.applyAsLong(applyAsLong(value));
  }

  static LongUnaryOperator identity() { return value -> value; }
}
