package java.util;

/** A queue that grows and shrinks at both ends. */
public interface Deque<E> extends Queue<E>, SequencedCollection<E> {
  void addFirst(E element);

  void addLast(E element);

  boolean offerFirst(E element);

  boolean offerLast(E element);

  E removeFirst();

  E removeLast();

  E pollFirst();

  E pollLast();

  E getFirst();

  E getLast();

  E peekFirst();

  E peekLast();

  boolean removeFirstOccurrence(Object element);

  boolean removeLastOccurrence(Object element);

  void push(E element);

  E pop();

  Iterator<E> descendingIterator();

  default Deque<E> reversed() { return new ReversedDeque<E>(this); }
}
