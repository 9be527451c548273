package java.util;

import java.io.Serializable;
import java.util.function.UnaryOperator;
import mincc.ShownAs;

/** The fixed-size view that {@code Arrays.asList} returns. */
@ShownAs("java.util.Arrays$ArrayList")
final class ArrayAsList<E> extends AbstractList<E> implements RandomAccess, Serializable {
  final E[] array;

  ArrayAsList(E[] array) { this.array = Objects.requireNonNull(array); }

  public int size() { return array.length; }

  public E get(int index) { return array[index]; }

  public E set(int index, E element) {
    E old = array[index];
    array[index] = element;
    return old;
  }

  public Object[] toArray() { return ArrayList.copyToObjectArray(array, array.length); }

  public void sort(Comparator<? super E> comparator) {
    TimSort.sort(array, 0, array.length, comparator);
  }

  public void replaceAll(UnaryOperator<E> operator) {
    Objects.requireNonNull(operator);
    for (int i = 0; i < array.length; i++)
      array[i] = operator.apply(array[i]);
  }

  public Spliterator<E> spliterator() {
    return new IndexSpliterator.OfArray<E>(array, array.length, Spliterator.ORDERED, null);
  }

  public Iterator<E> iterator() { return new Cursor<E>(array, "remove"); }

  static final class Cursor<E> implements Iterator<E> {
    private final E[] array;
    private final String removeMessage;
    private int position;

    Cursor(E[] array, String removeMessage) {
      this.array = array;
      this.removeMessage = removeMessage;
    }

    public boolean hasNext() { return position < array.length; }

    public E next() {
      if (position >= array.length)
        throw new NoSuchElementException();
      return array[position++];
    }

    public void remove() { throw new UnsupportedOperationException(removeMessage); }
  }
}
