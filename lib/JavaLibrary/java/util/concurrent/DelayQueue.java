package java.util.concurrent;

import java.util.Collection;
import java.util.PriorityQueue;
import java.util.Spliterator;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * An unbounded blocking queue whose elements are available once their delay has expired. Consumers
 * wait on the lock's monitor. Only one of them, the leader, waits for the first element's delay.
 */
public class DelayQueue<E extends Delayed>
    extends HeapBlockingQueue<E> implements BlockingQueue<E> {
  private Thread leader;

  public DelayQueue() { super(new PriorityQueue<E>()); }

  public DelayQueue(Collection<? extends E> elements) {
    this();
    addAll(elements);
  }

  // These overrides have the erasure Delayed, as on the JDK.

  public boolean add(E element) { return offer(element); }

  public boolean offer(E element) { return super.offer(element); }

  public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }

  public void put(E element) { offer(element); }

  public Spliterator<E> spliterator() { return createSpliterator(0); }

  final boolean hasAvailableElement() { return !heap.isEmpty() && getFirstDelay() <= 0; }

  private long getFirstDelay() { return heap.peek().getDelay(TimeUnit.NANOSECONDS); }

  final void addStored(E element, boolean atFront) {
    heap.offer(element);
    if (heap.peek() == element) {
      leader = null;
      lock.notify();
    }
  }

  final E extractBlocking(boolean atFront, long timeout) throws InterruptedException {
    Parking.checkNotInterrupted();
    synchronized (lock) {
      try {
        return awaitExpiredElement(timeout);
      } finally {
        if (leader == null && !heap.isEmpty())
          lock.notify();
      }
    }
  }

  private E awaitExpiredElement(long timeout) throws InterruptedException {
    long start = Parking.getStart(timeout);
    for (long remaining = timeout;; remaining = Parking.getRemaining(timeout, start)) {
      long delay = heap.isEmpty() ? Long.MAX_VALUE : getFirstDelay();
      if (delay <= 0)
        return heap.poll();
      if (remaining == 0)
        return null;
      if (heap.isEmpty() || leader != null || remaining > 0 && remaining < delay)
        Threads.waitForNotification(lock, remaining);
      else
        waitAsLeader(delay);
    }
  }

  private void waitAsLeader(long delay) throws InterruptedException {
    Thread current = leader = Thread.currentThread();
    try {
      Threads.waitForNotification(lock, delay);
    } finally {
      if (leader == current)
        leader = null;
    }
  }
}
