package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import mincc.Atomic;

/**
 * An unbounded thread-safe deque that holds no nulls. A monitor guards its {@link RingBuffer}. A
 * thread that finds it empty acquires no lock, so a polling consumer does not delay the producers.
 */
public class ConcurrentLinkedDeque<E>
    extends AbstractCollection<E> implements Deque<E>, DerivedDequeMethods<E>, Serializable {
  private static final boolean FRONT = true, BACK = false;

  private final RingBuffer<E> buffer = new RingBuffer<E>();

  public ConcurrentLinkedDeque() {}

  public ConcurrentLinkedDeque(Collection<? extends E> elements) { appendAll(elements); }

  private boolean insertAt(E element, boolean atFront) {
    Objects.requireNonNull(element);
    synchronized (buffer) {
      buffer.add(element, atFront);
      if (buffer.count == 1)
        Atomic.fullFence(); // For hasNoElements.
    }
    return true;
  }

  private boolean hasNoElements() { return Atomic.getVolatile(buffer.count) == 0; }

  private E peekAt(boolean atFront) {
    if (hasNoElements())
      return null;
    synchronized (buffer) { return buffer.peek(atFront); }
  }

  private E pollAt(boolean atFront) {
    if (hasNoElements())
      return null;
    synchronized (buffer) { return buffer.poll(atFront); }
  }

  private boolean removeOccurrence(Object element, boolean fromFront) {
    Objects.requireNonNull(element);
    synchronized (buffer) { return buffer.removeOccurrence(element, fromFront); }
  }

  public boolean offerFirst(E element) { return insertAt(element, FRONT); }

  public boolean offerLast(E element) { return insertAt(element, BACK); }

  public void addFirst(E element) { insertAt(element, FRONT); }

  public void addLast(E element) { insertAt(element, BACK); }

  public E peekFirst() { return peekAt(FRONT); }

  public E peekLast() { return peekAt(BACK); }

  public E pollFirst() { return pollAt(FRONT); }

  public E pollLast() { return pollAt(BACK); }

  public boolean removeFirstOccurrence(Object element) { return removeOccurrence(element, FRONT); }

  public boolean removeLastOccurrence(Object element) { return removeOccurrence(element, BACK); }

  public boolean add(E element) { return offerLast(element); }

  public boolean offer(E element) { return offerLast(element); }

  public E peek() { return peekFirst(); }

  public E poll() { return pollFirst(); }

  public E element() { return getFirst(); }

  public E remove() { return removeFirst(); }

  public boolean remove(Object element) { return removeFirstOccurrence(element); }

  public int size() {
    synchronized (buffer) { return buffer.count; }
  }

  public boolean isEmpty() { return peekAt(FRONT) == null; }

  public boolean contains(Object element) {
    synchronized (buffer) { return buffer.contains(element); }
  }

  /** Adds nothing if an element is null. */
  public boolean addAll(Collection<? extends E> elements) {
    if (elements == this)
      throw new IllegalArgumentException();
    return appendAll(elements);
  }

  private boolean appendAll(Collection<? extends E> elements) {
    List<E> copy = List.<E>copyOf(elements);
    synchronized (buffer) {
      for (E element : copy)
        insertAt(element, BACK);
    }
    return !copy.isEmpty();
  }

  public boolean removeIf(Predicate<? super E> filter) {
    return new RingBuffer.Cursor<E>(buffer, FRONT).removeMatches(filter);
  }

  public void clear() {
    synchronized (buffer) { buffer.clear(); }
  }

  public Iterator<E> iterator() { return new RingBuffer.Cursor<E>(buffer, FRONT); }

  public Iterator<E> descendingIterator() { return new RingBuffer.Cursor<E>(buffer, BACK); }

  public Spliterator<E> spliterator() {
    return Spliterators.<E>spliterator(this, Spliterator.CONCURRENT | Spliterator.NONNULL |
                                                 Spliterator.ORDERED);
  }
}
