package java.util.concurrent;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** An unbounded blocking queue whose elements are in a binary heap. Iterators read a snapshot. */
abstract class HeapBlockingQueue<E> extends AbstractBlockingQueue<E> {
  final PriorityQueue<E> heap;

  HeapBlockingQueue(PriorityQueue<E> heap) {
    super(heap, UNBOUNDED);
    this.heap = heap;
  }

  final int countStored() { return heap.size(); }

  void addStored(E element, boolean atFront) { heap.offer(element); }

  final E peekStored(boolean atFront) { return heap.peek(); }

  final E pollStored(boolean atFront) { return hasAvailableElement() ? heap.poll() : null; }

  final Object[] copyStored() { return heap.toArray(); }

  public boolean add(E element) { return offer(element); }

  public void put(E element) { offer(element); }

  public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }

  public int remainingCapacity() { return UNBOUNDED; }

  public boolean contains(Object element) {
    synchronized (lock) { return heap.contains(element); }
  }

  public boolean remove(Object element) {
    synchronized (lock) { return heap.remove(element); }
  }

  final boolean removeMatching(Predicate<? super E> filter) {
    synchronized (lock) { return heap.removeIf(filter); }
  }

  public void clear() {
    synchronized (lock) { heap.clear(); }
  }

  private void removeIdentical(Object element) {
    synchronized (lock) {
      for (Iterator<E> cursor = heap.iterator(); cursor.hasNext();) {
        if (cursor.next() == element) {
          cursor.remove();
          return;
        }
      }
    }
  }

  public Iterator<E> iterator() {
    Object[] snapshot = takeSnapshot();
    return new Iterator<E>() {
      private int nextIndex;
      private E lastReturned;

      public boolean hasNext() { return nextIndex < snapshot.length; }

      public E next() {
        if (!hasNext())
          throw new NoSuchElementException();
        return lastReturned = (E)snapshot[nextIndex++];
      }

      public void remove() {
        if (lastReturned == null)
          throw new IllegalStateException();
        removeIdentical(lastReturned);
        lastReturned = null;
      }
    };
  }

  /** The spliterator takes a snapshot at its first use. */
  final Spliterator<E> createSpliterator(int characteristics) {
    return new Spliterator<E>() {
      private Spliterator<E> snapshot;

      private Spliterator<E> bind() {
        if (snapshot == null)
          snapshot = Spliterators.<E>spliterator(takeSnapshot(), characteristics);
        return snapshot;
      }

      public boolean tryAdvance(Consumer<? super E> action) { return bind().tryAdvance(action); }

      public Spliterator<E> trySplit() { return bind().trySplit(); }

      public long estimateSize() { return bind().estimateSize(); }

      public int characteristics() { return characteristics | SIZED | SUBSIZED; }
    };
  }
}
