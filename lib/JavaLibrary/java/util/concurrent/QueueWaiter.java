package java.util.concurrent;

import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * A thread that waits in a blocking queue, as a node of a circular list whose head is a sentinel.
 * The queue's lock guards the list. Another thread completes the waiter's operation and unlinks it.
 */
final class QueueWaiter<E> {
  private static final int SPIN_COUNT = 64;

  private final Thread thread;
  final boolean atFront;

  /** The element that a producer inserts, or that a consumer has received. */
  E element;

  /** The stamp of the element of a transfer. See {@link RingBuffer}. */
  long stamp;
  QueueWaiter<E> previous = this, next = this;
  private volatile boolean isUnlinked, mayBeParked;

  /** Creates a sentinel. */
  QueueWaiter() {
    thread = null;
    atFront = false;
  }

  /** Creates a waiter for the calling thread. */
  QueueWaiter(E element, boolean atFront) {
    thread = Thread.currentThread();
    this.element = element;
    this.atFront = atFront;
  }

  void linkAfter(QueueWaiter<E> predecessor) {
    previous = predecessor;
    next = predecessor.next;
    predecessor.next = next.previous = this;
  }

  void unlink() {
    previous.next = next;
    next.previous = previous;
    Atomic.setRelease(isUnlinked, true);
  }

  boolean isUnlinked() { return isUnlinked; }

  /** Called after unlink. */
  void unpark() {
    Atomic.fullFence();
    if (mayBeParked)
      Parking.unpark(thread);
  }

  /** Returns true once this is unlinked, and false after an interrupt or the timeout. */
  boolean awaitUnlinking(long timeout) {
    long start = Parking.getStart(timeout);
    for (int i = 0; i < SPIN_COUNT && timeout != 0 && !isUnlinked; i++)
      Threads.pause();
    while (!isUnlinked) {
      long remaining = Parking.getRemaining(timeout, start);
      if (remaining == 0 || thread.isInterrupted())
        return false;
      if (mayBeParked)
        Parking.park(this, Threads.INTERRUPT, remaining);
      mayBeParked = true;
    }
    return true;
  }
}
