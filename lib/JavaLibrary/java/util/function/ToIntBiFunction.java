package java.util.function;

/** A function from two objects to an int. */
@FunctionalInterface
public interface ToIntBiFunction<T, U> {
  int applyAsInt(T first, U second);
}
