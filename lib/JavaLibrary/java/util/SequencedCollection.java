package java.util;

/** A collection with a first and a last element. */
public interface SequencedCollection<E> extends Collection<E> {
  SequencedCollection<E> reversed();

  default void addFirst(E element) { throw new UnsupportedOperationException(); }

  default void addLast(E element) { throw new UnsupportedOperationException(); }

  default E getFirst() { return iterator().next(); }

  default E getLast() { return reversed().iterator().next(); }

  default E removeFirst() { return AbstractCollection.removeNext(iterator()); }

  default E removeLast() { return AbstractCollection.removeNext(reversed().iterator()); }
}
