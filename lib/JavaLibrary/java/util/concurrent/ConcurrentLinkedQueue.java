package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.Queue;
import java.util.Spliterator;
import java.util.function.Predicate;

/** An unbounded thread-safe queue that holds no nulls. */
public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Queue<E>, Serializable {
  private final ConcurrentLinkedDeque<E> deque = new ConcurrentLinkedDeque<E>();

  public ConcurrentLinkedQueue() {}

  public ConcurrentLinkedQueue(Collection<? extends E> elements) { deque.addAll(elements); }

  public boolean addAll(Collection<? extends E> elements) {
    return deque.addAll(elements == this ? deque : elements);
  }

  public int size() { return deque.size(); }

  public boolean isEmpty() { return deque.isEmpty(); }

  public boolean contains(Object element) { return deque.contains(element); }

  public boolean remove(Object element) { return element != null && deque.remove(element); }

  public boolean removeIf(Predicate<? super E> filter) { return deque.removeIf(filter); }

  public void clear() { deque.clear(); }

  public boolean offer(E element) { return deque.offer(element); }

  public E peek() { return deque.peek(); }

  public E poll() { return deque.poll(); }

  public Iterator<E> iterator() { return deque.iterator(); }

  public Spliterator<E> spliterator() { return deque.spliterator(); }
}
