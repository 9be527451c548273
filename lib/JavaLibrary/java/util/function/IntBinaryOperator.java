package java.util.function;

/** A function from two ints to a third. */
@FunctionalInterface
public interface IntBinaryOperator {
  int applyAsInt(int left, int right);
}
