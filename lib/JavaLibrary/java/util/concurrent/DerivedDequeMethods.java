package java.util.concurrent;

import java.util.Deque;
import java.util.NoSuchElementException;

/** The methods of a deque that throw an exception where their counterparts return null or false. */
interface DerivedDequeMethods<E> extends Deque<E> {
  default void addFirst(E element) { checkInserted(offerFirst(element)); }

  default void addLast(E element) { checkInserted(offerLast(element)); }

  default E getFirst() { return requireElement(peekFirst()); }

  default E getLast() { return requireElement(peekLast()); }

  default E removeFirst() { return requireElement(pollFirst()); }

  default E removeLast() { return requireElement(pollLast()); }

  default void push(E element) { addFirst(element); }

  default E pop() { return removeFirst(); }

  private static <E> E requireElement(E element) {
    if (element == null)
      throw new NoSuchElementException();
    return element;
  }

  static void checkInserted(boolean isInserted) {
    if (!isInserted)
      throw new IllegalStateException("Deque full");
  }
}
