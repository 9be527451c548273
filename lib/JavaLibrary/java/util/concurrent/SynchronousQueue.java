package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import mincc.Threads;
import mincc.concurrent.Parking;

/** A queue of capacity 0, in which each insertion waits for a removal. */
public class SynchronousQueue<E>
    extends RingBlockingQueue<E> implements BlockingQueue<E>, Serializable {
  final boolean isFair;

  public SynchronousQueue() { this(false); }

  public SynchronousQueue(boolean isFair) {
    super(0);
    this.isFair = isFair;
  }

  /** Unless the queue is fair, the newest waiter is served first, so idle pool threads expire. */
  final void addWaiter(QueueWaiter<E> waiter, QueueWaiter<E> list) {
    waiter.linkAfter(isFair ? list.previous : list);
  }

  final void checkInterruptOnEntry(long timeout) throws InterruptedException {
    if (timeout == Threads.NO_TIMEOUT)
      Parking.checkNotInterrupted();
  }

  public int drainTo(Collection<? super E> target, int maxCount) {
    checkDrainTarget(target);
    int drainedCount = 0;
    for (E element; drainedCount < maxCount && (element = poll()) != null; drainedCount++)
      target.add(element);
    return drainedCount;
  }

  public boolean removeAll(Collection<?> elements) { return false; }

  public boolean retainAll(Collection<?> elements) { return false; }

  public Iterator<E> iterator() { return Collections.<E>emptyIterator(); }

  public Spliterator<E> spliterator() { return Spliterators.<E>emptySpliterator(); }
}
