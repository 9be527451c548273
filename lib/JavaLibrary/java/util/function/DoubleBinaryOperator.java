package java.util.function;

/** A function from two doubles to a third. */
@FunctionalInterface
public interface DoubleBinaryOperator {
  double applyAsDouble(double left, double right);
}
