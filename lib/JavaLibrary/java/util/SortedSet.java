package java.util;

/** A set that keeps its elements in order. */
public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
  Comparator<? super E> comparator();

  SortedSet<E> subSet(E from, E to);

  SortedSet<E> headSet(E to);

  SortedSet<E> tailSet(E from);

  E first();

  E last();

  default E getFirst() { return first(); }

  default E getLast() { return last(); }

  default E removeFirst() {
    E element = first();
    remove(element);
    return element;
  }

  default E removeLast() {
    E element = last();
    remove(element);
    return element;
  }

  default SortedSet<E> reversed() {
    return new ReversedSortedSet<E>(this, comparator(), element -> true);
  }

  default Spliterator<E> spliterator() {
    return new IteratorSpliterator<E>(Spliterator.DISTINCT | Spliterator.SORTED |
                                      Spliterator.ORDERED | IndexSpliterator.EXACTLY_SIZED) {
      Iterator<E> createIterator() { return iterator(); }

      long countElements() { return size(); }

      public Comparator<? super E> getComparator() { return comparator(); }
    };
  }
}
