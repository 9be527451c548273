package java.util.function;

/** A function from a long to an int. */
@FunctionalInterface
public interface LongToIntFunction {
  int applyAsInt(long value);
}
