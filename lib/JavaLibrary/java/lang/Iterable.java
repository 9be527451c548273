package java.lang;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import mincc.Checks;

/** A sequence that a for-each loop can iterate over. */
public interface Iterable<T> {
  Iterator<T> iterator();

  default void forEach(Consumer<? super T> action) {
    Checks.requireNonNull(action);
    for (T element : this)
      action.accept(element);
  }

  default Spliterator<T> spliterator() {
    return Spliterators.<T>spliteratorUnknownSize(iterator(), 0);
  }
}
