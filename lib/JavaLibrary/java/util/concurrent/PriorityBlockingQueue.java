package java.util.concurrent;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Spliterator;

/** An unbounded blocking queue with its least element first. */
public class PriorityBlockingQueue<E>
    extends HeapBlockingQueue<E> implements BlockingQueue<E>, Serializable {
  public PriorityBlockingQueue() { super(new PriorityQueue<E>()); }

  public PriorityBlockingQueue(int capacity) { this(capacity, null); }

  public PriorityBlockingQueue(int capacity, Comparator<? super E> comparator) {
    super(new PriorityQueue<E>(capacity, comparator));
  }

  public PriorityBlockingQueue(Collection<? extends E> elements) {
    super(PriorityBlockingQueue.<E>createHeap(elements));
  }

  private static <E> PriorityQueue<E> createHeap(Collection<? extends E> elements) {
    if (elements instanceof PriorityBlockingQueue<?> queue) {
      synchronized (queue.lock) { return new PriorityQueue<E>((PriorityQueue<E>)queue.heap); }
    }
    // A PriorityQueue passes on its comparator only to another PriorityQueue.
    return elements instanceof PriorityQueue ? new PriorityQueue<E>(new ArrayList<E>(elements))
                                             : new PriorityQueue<E>(elements);
  }

  public Comparator<? super E> comparator() { return heap.comparator(); }

  /** The cast also checks an element that bypasses the heap because a consumer is waiting. */
  public boolean offer(E element) {
    return super.offer(heap.comparator() == null ? (E)(Comparable<?>)element : element);
  }

  public Spliterator<E> spliterator() { return createSpliterator(Spliterator.NONNULL); }
}
