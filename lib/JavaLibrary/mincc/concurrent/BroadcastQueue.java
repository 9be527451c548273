package mincc.concurrent;

import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;

/**
 * The threads that wait for a predicate that stays true, as at a latch or a barrier. A subclass has
 * the state, and calls {@link #wakeAll} after a volatile store. The object's monitor guards the
 * queue.
 */
public abstract class BroadcastQueue extends WaiterList {
  private static final int PAUSE_COUNT = 48, YIELD_COUNT = 16;

  protected abstract boolean isReady(int argument);

  /** Returns false after the timeout. */
  public final boolean waitInterruptibly(int argument, long timeout) throws InterruptedException {
    if (waitUntilReady(argument, Threads.INTERRUPT, timeout))
      return true;
    Parking.checkNotInterrupted();
    return false;
  }

  /** Returns false after an event of {@code mask}, which stays set, or the timeout. */
  @OutOfLine
  public final boolean waitUntilReady(int argument, int mask, long timeout) {
    long start = Parking.getStart(timeout);
    if (spinUntilReady(argument, timeout, start))
      return true;
    Waiter waiter = null;
    while (!isReady(argument)) {
      long remaining = Parking.getRemaining(timeout, start);
      if (remaining == 0 || Parking.isInterrupted(mask))
        break;
      if (waiter == null || waiter.isClaimed)
        waiter = enqueue();
      else
        Parking.park(this, mask, remaining);
    }
    if (waiter != null && !waiter.isClaimed)
      cancel(waiter);
    return isReady(argument);
  }

  /** A yield lets the awaited threads run if they outnumber the processors. */
  @Requires("threads")
  private boolean spinUntilReady(int argument, long timeout, long start) {
    for (int count = shouldPause() ? 0 : PAUSE_COUNT; !isReady(argument); count++) {
      if (count < PAUSE_COUNT)
        Threads.pause();
      else if (count < PAUSE_COUNT + YIELD_COUNT && Parking.getRemaining(timeout, start) != 0)
        Threads.yieldProcessor();
      else
        return false;
    }
    return true;
  }

  /** Returns true if the awaited threads may all be running. */
  protected boolean shouldPause() { return Backoff.getProcessorCount() > 1; }

  private synchronized Waiter enqueue() {
    Waiter waiter = new Waiter(0, true);
    add(waiter);
    return waiter;
  }

  private synchronized void cancel(Waiter waiter) {
    if (!waiter.isClaimed)
      remove(waiter);
  }

  public final void wakeAll() {
    if (getFirst() != null)
      unparkAll();
  }

  @Requires("threads")
  @OutOfLine
  private void unparkAll() {
    Waiter first;
    synchronized (this) {
      first = removeAll();
      for (Waiter waiter = first; waiter != null; waiter = waiter.next)
        waiter.isClaimed = true;
    }
    for (Waiter waiter = first; waiter != null; waiter = waiter.next)
      Parking.unpark(waiter.thread);
  }
}
