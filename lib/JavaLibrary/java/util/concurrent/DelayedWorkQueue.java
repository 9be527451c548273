package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ScheduledThreadPoolExecutor.ScheduledFutureTask;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * The queue of a {@link ScheduledThreadPoolExecutor}: a binary heap that releases each task when it
 * is due. An undecorated task records its index, so that its removal takes logarithmic time.
 */
final class DelayedWorkQueue extends AbstractQueue<Runnable> implements BlockingQueue<Runnable> {
  /** Its monitor guards it. A waiter is notified when the first task changes. */
  private final List<RunnableScheduledFuture<?>> heap = new ArrayList<>();

  private void store(int index, RunnableScheduledFuture<?> task) {
    heap.set(index, task);
    if (task instanceof ScheduledFutureTask<?> indexed)
      indexed.heapIndex = index;
  }

  /** Stores {@code task} at {@code index}, or as far above or below that as the order requires. */
  private void sift(int index, RunnableScheduledFuture<?> task) {
    for (int parent; index > 0 && task.compareTo(heap.get(parent = (index - 1) / 2)) < 0;
         index = parent)
      store(index, heap.get(parent));
    for (int child; (child = 2 * index + 1) < heap.size(); index = child) {
      if (child + 1 < heap.size() && heap.get(child + 1).compareTo(heap.get(child)) < 0)
        child++;
      if (task.compareTo(heap.get(child)) <= 0)
        break;
      store(index, heap.get(child));
    }
    store(index, task);
  }

  private Runnable removeAt(int index) {
    Runnable task = heap.get(index);
    RunnableScheduledFuture<?> last = heap.removeLast();
    if (index < heap.size())
      sift(index, last);
    return task;
  }

  private int indexOf(Object task) {
    if (!(task instanceof ScheduledFutureTask<?> indexed))
      return heap.indexOf(task);
    int index = indexed.heapIndex;
    return index >= 0 && index < heap.size() && heap.get(index) == task ? index : -1;
  }

  public boolean offer(Runnable element) {
    RunnableScheduledFuture<?> task = (RunnableScheduledFuture<?>)Objects.requireNonNull(element);
    synchronized (heap) {
      heap.add(task);
      sift(heap.size() - 1, task);
      if (heap.getFirst() == task)
        heap.notify();
    }
    return true;
  }

  public boolean offer(Runnable element, long timeout, TimeUnit unit) { return offer(element); }

  public void put(Runnable element) { offer(element); }

  /** The nanoseconds until the first task is due, or NO_TIMEOUT if there is none. */
  private long getFirstDelay() {
    return heap.isEmpty() ? Threads.NO_TIMEOUT
                          : Math.max(0, heap.getFirst().getDelay(TimeUnit.NANOSECONDS));
  }

  public Runnable poll() {
    synchronized (heap) { return getFirstDelay() == 0 ? removeAt(0) : null; }
  }

  public Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
    return awaitFirst(Parking.toTimeout(timeout, unit));
  }

  public Runnable take() throws InterruptedException { return awaitFirst(Threads.NO_TIMEOUT); }

  private Runnable awaitFirst(long timeout) throws InterruptedException {
    long startTime = Parking.getStart(timeout);
    synchronized (heap) {
      try {
        for (long delay; (delay = getFirstDelay()) != 0;) {
          long remaining = Parking.getRemaining(timeout, startTime);
          if (remaining == 0)
            return null;
          // As an unsigned number, NO_TIMEOUT is the greatest.
          Threads.waitForNotification(heap, Long.compareUnsigned(delay, remaining) < 0 ? delay
                                                                                       : remaining);
        }
        return removeAt(0);
      } finally {
        if (!heap.isEmpty())
          heap.notify();
      }
    }
  }

  public Runnable peek() {
    synchronized (heap) { return heap.isEmpty() ? null : heap.getFirst(); }
  }

  public boolean contains(Object task) {
    synchronized (heap) { return indexOf(task) >= 0; }
  }

  public boolean remove(Object task) {
    synchronized (heap) {
      int index = indexOf(task);
      if (index >= 0)
        removeAt(index);
      return index >= 0;
    }
  }

  public void clear() {
    synchronized (heap) { heap.clear(); }
  }

  public int size() {
    synchronized (heap) { return heap.size(); }
  }

  public int remainingCapacity() { return Integer.MAX_VALUE; }

  public int drainTo(Collection<? super Runnable> target) {
    return drainTo(target, Integer.MAX_VALUE);
  }

  public int drainTo(Collection<? super Runnable> target, int maxElements) {
    if (Objects.requireNonNull(target) == this)
      throw new IllegalArgumentException();
    int count = 0;
    for (Runnable task; count < maxElements && (task = poll()) != null; count++)
      target.add(task);
    return count;
  }

  public Object[] toArray() {
    synchronized (heap) { return heap.toArray(); }
  }

  public Iterator<Runnable> iterator() {
    Iterator<Runnable> snapshot;
    synchronized (heap) { snapshot = new ArrayList<Runnable>(heap).iterator(); }
    return new Iterator<>() {
      private Runnable last;

      public boolean hasNext() { return snapshot.hasNext(); }

      public Runnable next() { return last = snapshot.next(); }

      public void remove() {
        snapshot.remove();
        DelayedWorkQueue.this.remove(last);
      }
    };
  }
}
