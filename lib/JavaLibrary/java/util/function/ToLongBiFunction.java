package java.util.function;

/** A function from two objects to a long. */
@FunctionalInterface
public interface ToLongBiFunction<T, U> {
  long applyAsLong(T first, U second);
}
