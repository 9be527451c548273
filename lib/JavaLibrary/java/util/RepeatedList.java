package java.util;

import java.io.Serializable;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Any number of copies of one element: what {@code emptyList}, {@code singletonList} and {@code
 * nCopies} return.
 */
class RepeatedList<E> extends AbstractList<E> implements RandomAccess, Serializable {
  private final int count;
  final E element;

  RepeatedList(int count, E element) {
    this.count = count;
    this.element = element;
  }

  public int size() { return count; }

  public E get(int index) {
    Objects.checkIndex(index, count);
    return element;
  }

  public boolean contains(Object target) { return count > 0 && Objects.equals(target, element); }

  /** A list of at most one element, for which sorting is a no-op. */
  static final class EmptyOrSingleton<E> extends RepeatedList<E> {
    EmptyOrSingleton(int count, E element) { super(count, element); }

    public E get(int index) {
      if (size() == 0)
        throw new IndexOutOfBoundsException("Index: " + index);
      if (index != 0)
        throw createIndexException(index, 1);
      return super.get(0);
    }

    public Iterator<E> iterator() {
      return size() == 0 ? EmptyCursor.<E>getInstance() : super.iterator();
    }

    public ListIterator<E> listIterator() {
      return size() == 0 ? EmptyCursor.<E>getInstance() : super.listIterator();
    }

    E getStoredElement(int index) {
      if (index < 0 || index >= size())
        throw new NoSuchElementException();
      return super.get(0);
    }

    public boolean removeIf(Predicate<? super E> filter) {
      if (size() > 0)
        throw new UnsupportedOperationException();
      return super.removeIf(filter);
    }

    public void replaceAll(UnaryOperator<E> operator) {
      if (size() > 0)
        throw new UnsupportedOperationException();
      Objects.requireNonNull(operator);
    }

    public void sort(Comparator<? super E> comparator) {}
  }
}
