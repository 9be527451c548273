package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import mincc.Threads;
import mincc.concurrent.Parking;

/** An optionally bounded blocking deque. */
public class LinkedBlockingDeque<E>
    extends RingBlockingQueue<E> implements BlockingDeque<E>, DerivedDequeMethods<E>, Serializable {
  public LinkedBlockingDeque() { super(UNBOUNDED); }

  public LinkedBlockingDeque(int capacity) { super(checkCapacity(capacity)); }

  public LinkedBlockingDeque(Collection<? extends E> elements) {
    this();
    addAll(elements);
  }

  /** As on the JDK, an operation without a timeout ignores an interrupt unless it waits. */
  final void checkInterruptOnEntry(long timeout) throws InterruptedException {
    if (timeout != Threads.NO_TIMEOUT)
      Parking.checkNotInterrupted();
  }

  public boolean offerFirst(E element) { return tryInsert(element, FRONT, null); }

  public boolean offerLast(E element) { return tryInsert(element, BACK, null); }

  public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
    return insertBlocking(element, FRONT, Parking.toTimeout(timeout, unit));
  }

  public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
    return insertBlocking(element, BACK, Parking.toTimeout(timeout, unit));
  }

  public void putFirst(E element) throws InterruptedException {
    insertBlocking(element, FRONT, Threads.NO_TIMEOUT);
  }

  public void putLast(E element) throws InterruptedException {
    insertBlocking(element, BACK, Threads.NO_TIMEOUT);
  }

  public E pollFirst() { return tryExtract(FRONT, null); }

  public E pollLast() { return tryExtract(BACK, null); }

  public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException {
    return extractBlocking(FRONT, Parking.toTimeout(timeout, unit));
  }

  public E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
    return extractBlocking(BACK, Parking.toTimeout(timeout, unit));
  }

  public E takeFirst() throws InterruptedException {
    return extractBlocking(FRONT, Threads.NO_TIMEOUT);
  }

  public E takeLast() throws InterruptedException {
    return extractBlocking(BACK, Threads.NO_TIMEOUT);
  }

  public E peekFirst() { return peekAt(FRONT); }

  public E peekLast() { return peekAt(BACK); }

  public boolean removeFirstOccurrence(Object element) { return removeOccurrence(element, FRONT); }

  public boolean removeLastOccurrence(Object element) { return removeOccurrence(element, BACK); }

  public Iterator<E> descendingIterator() { return createCursor(BACK); }

  // The methods of a queue call those of a deque, which a subclass may override to reorder it.

  public boolean add(E element) {
    addLast(element);
    return true;
  }

  public boolean offer(E element) { return offerLast(element); }

  public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
    return offerLast(element, timeout, unit);
  }

  public void put(E element) throws InterruptedException { putLast(element); }

  public E remove() { return removeFirst(); }

  public E poll() { return pollFirst(); }

  public E poll(long timeout, TimeUnit unit) throws InterruptedException {
    return pollFirst(timeout, unit);
  }

  public E take() throws InterruptedException { return takeFirst(); }

  public E element() { return getFirst(); }

  public E peek() { return peekFirst(); }

  public boolean remove(Object element) { return removeFirstOccurrence(element); }

  /** Adds nothing if an element is null. */
  public boolean addAll(Collection<? extends E> elements) {
    if (elements == this)
      throw new IllegalArgumentException();
    List<E> copy = List.<E>copyOf(elements);
    synchronized (lock) {
      for (E element : copy)
        DerivedDequeMethods.checkInserted(tryInsert(element, BACK, null));
    }
    return !copy.isEmpty();
  }
}
