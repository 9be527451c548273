package java.util;

/** A collection whose elements are removed one at a time from its head. */
public interface Queue<E> extends Collection<E> {
  boolean offer(E element);

  E remove();

  E poll();

  E element();

  E peek();
}
