package java.util.concurrent;

import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

/** A blocking queue whose elements are in a {@link RingBuffer}. */
abstract class RingBlockingQueue<E> extends AbstractBlockingQueue<E> {
  final RingBuffer<E> buffer;

  RingBlockingQueue(int capacity) {
    super(new RingBuffer<E>(), capacity);
    buffer = (RingBuffer<E>)lock;
  }

  static int checkCapacity(int capacity) {
    if (capacity <= 0)
      throw new IllegalArgumentException();
    return capacity;
  }

  /** Returns false if {@code elements} exceed the capacity. */
  final boolean insertInitialElements(Collection<? extends E> elements) {
    for (E element : elements)
      if (!tryInsert(element, BACK, null))
        return false;
    return true;
  }

  final int countStored() { return buffer.count; }

  final void addStored(E element, boolean atFront) { buffer.add(element, atFront); }

  final E peekStored(boolean atFront) { return buffer.peek(atFront); }

  final E pollStored(boolean atFront) { return buffer.poll(atFront); }

  final Object[] copyStored() { return buffer.toArray(); }

  /** Called with the lock after a removal of arbitrary elements. */
  void admitProducers() {
    for (QueueWaiter<E> producer; (producer = admitProducer()) != null;)
      producer.unpark();
  }

  /**
   * As drainTo, but without the lock while {@code target} runs, so that the target may itself be a
   * queue, or have a lock that a producer holds.
   */
  final int drainWithoutLock(Collection<? super E> target, int maxCount) {
    checkDrainTarget(target);
    Object[] batch;
    synchronized (lock) {
      batch = new Object[Math.clamp(maxCount, 0, buffer.count)];
      for (int i = 0; i < batch.length; i++)
        batch[i] = buffer.poll(FRONT);
      admitProducers();
    }
    int drainedCount = 0;
    try {
      for (; drainedCount < batch.length; drainedCount++)
        target.add((E)batch[drainedCount]);
    } finally {
      if (drainedCount < batch.length)
        restoreToFront(batch, drainedCount);
    }
    return drainedCount;
  }

  /** This exceeds the capacity if producers have filled the queue meanwhile. */
  private void restoreToFront(Object[] batch, int startIndex) {
    synchronized (lock) {
      for (; startIndex < batch.length && consumers.next != consumers; startIndex++)
        matchConsumer((E)batch[startIndex]).unpark();
      for (int i = batch.length - 1; i >= startIndex; i--)
        buffer.add((E)batch[i], FRONT);
    }
  }

  public boolean contains(Object element) {
    synchronized (lock) { return buffer.contains(element); }
  }

  public boolean remove(Object element) { return removeOccurrence(element, FRONT); }

  final boolean removeOccurrence(Object element, boolean fromFront) {
    synchronized (lock) {
      boolean isRemoved = buffer.removeOccurrence(element, fromFront);
      admitProducers();
      return isRemoved;
    }
  }

  final boolean removeMatching(Predicate<? super E> filter) {
    return createCursor(FRONT).removeMatches(filter);
  }

  public void clear() {
    synchronized (lock) {
      buffer.clear();
      admitProducers();
    }
  }

  public Iterator<E> iterator() { return createCursor(FRONT); }

  final RingBuffer.Cursor<E> createCursor(boolean fromFront) {
    return new RingBuffer.Cursor<E>(buffer, fromFront) {
      boolean removeReturned() {
        synchronized (lock) {
          boolean isRemoved = super.removeReturned();
          admitProducers();
          return isRemoved;
        }
      }
    };
  }

  public Spliterator<E> spliterator() {
    return Spliterators.<E>spliterator(this, Spliterator.CONCURRENT | Spliterator.NONNULL |
                                                 Spliterator.ORDERED);
  }

  public String toString() {
    Object[] snapshot = takeSnapshot();
    for (int i = 0; i < snapshot.length; i++)
      if (snapshot[i] == this)
        snapshot[i] = "(this Collection)";
    return Arrays.toString(snapshot);
  }
}
