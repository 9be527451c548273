package java.util.concurrent;

import java.util.Collection;
import java.util.Queue;

/** A queue whose operations can wait for an element or for capacity. */
public interface BlockingQueue<E> extends Queue<E> {
  void put(E element) throws InterruptedException;

  boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException;

  E take() throws InterruptedException;

  E poll(long timeout, TimeUnit unit) throws InterruptedException;

  int remainingCapacity();

  int drainTo(Collection<? super E> target);

  int drainTo(Collection<? super E> target, int maxCount);
}
