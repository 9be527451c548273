package java.util.function;

import java.util.Objects;

/** A function from one double to another. */
@FunctionalInterface
public interface DoubleUnaryOperator {
  double applyAsDouble(double value);

  default DoubleUnaryOperator compose(DoubleUnaryOperator before) {
    Objects.requireNonNull(before);
    return value -> applyAsDouble(before.applyAsDouble(value));
  }

  default DoubleUnaryOperator andThen(DoubleUnaryOperator after) {
    Objects.requireNonNull(after);
    return value -> after.applyAsDouble(applyAsDouble(value));
  }

  static DoubleUnaryOperator identity() { return value -> value; }
}
