package java.util.function;

/** A function from a long to a double. */
@FunctionalInterface
public interface LongToDoubleFunction {
  double applyAsDouble(long value);
}
