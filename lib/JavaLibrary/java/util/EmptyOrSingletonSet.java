package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** The result of {@code emptySet} and {@code singleton}. Only an effective modification throws. */
final class EmptyOrSingletonSet<E> extends AbstractSet<E> implements Serializable {
  private final List<E> elements;

  EmptyOrSingletonSet(int count, E element) {
    elements = new RepeatedList.EmptyOrSingleton<E>(count, element);
  }

  public int size() { return elements.size(); }

  public Iterator<E> iterator() {
    return size() == 0 ? elements.iterator()
                       : new CollectionWrapper.ReadOnlyCursor<E>(elements.iterator());
  }

  public boolean removeIf(Predicate<? super E> filter) {
    if (size() > 0)
      throw new UnsupportedOperationException();
    return super.removeIf(filter);
  }
}
