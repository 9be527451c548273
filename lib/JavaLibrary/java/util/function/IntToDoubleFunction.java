package java.util.function;

/** A function from an int to a double. */
@FunctionalInterface
public interface IntToDoubleFunction {
  double applyAsDouble(int value);
}
