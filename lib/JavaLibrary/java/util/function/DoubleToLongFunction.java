package java.util.function;

/** A function from a double to a long. */
@FunctionalInterface
public interface DoubleToLongFunction {
  long applyAsLong(double value);
}
