package java.util;

/** A bidirectional cursor between two elements of a list, which can modify the list. */
public interface ListIterator<E> extends Iterator<E> {
  boolean hasPrevious();

  E previous();

  int nextIndex();

  int previousIndex();

  void remove();

  void set(E element);

  void add(E element);
}
