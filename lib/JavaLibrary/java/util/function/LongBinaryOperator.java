package java.util.function;

/** A function from two longs to a third. */
@FunctionalInterface
public interface LongBinaryOperator {
  long applyAsLong(long left, long right);
}
