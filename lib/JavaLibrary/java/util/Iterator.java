package java.util;

import java.util.function.Consumer;

/** A cursor that visits each element of a sequence once. */
public interface Iterator<E> {
  boolean hasNext();

  E next();

  default void remove() { throw new UnsupportedOperationException("remove"); }

  default void forEachRemaining(Consumer<? super E> action) {
    Objects.requireNonNull(action);
    while (hasNext())
      action.accept(next());
  }
}
