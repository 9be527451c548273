package java.util.function;

/** A function from two objects to a double. */
@FunctionalInterface
public interface ToDoubleBiFunction<T, U> {
  double applyAsDouble(T first, U second);
}
