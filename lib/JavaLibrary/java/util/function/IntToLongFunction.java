package java.util.function;

/** A function from an int to a long. */
@FunctionalInterface
public interface IntToLongFunction {
  long applyAsLong(int value);
}
