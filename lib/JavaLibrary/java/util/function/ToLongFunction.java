package java.util.function;

/** A function from an object to a long. */
@FunctionalInterface
public interface ToLongFunction<T> {
  long applyAsLong(T value);
}
