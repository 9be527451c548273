package mincc.concurrent;

import java.util.Collection;
import java.util.Objects;
import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;

/**
 * The queueing of every lock and semaphore. A subclass has the state, and calls {@link #wakeFirst}
 * after a release. Of the queued threads only the first tries to acquire. The object's monitor
 * guards the queue.
 */
public abstract class Synchronizer extends WaiterList {
  /** The attempts of spinToAcquire that follow a pause, and those that follow a yield. */
  private static final int PAUSE_ATTEMPTS = 8, YIELD_ATTEMPTS = 4;
  private static final int SHORT_PAUSE_COUNT = 8, LONG_PAUSE_COUNT = 256, LOOP_RELEASE_COUNT = 3;
  /**
   * A release needs no fence, so it may load needsWake before its store is visible. The first
   * waiter therefore tries again after this many nanoseconds. Any later release sees the flag.
   */
  private static final long RECHECK_TIMEOUT = 1_000_000;

  /** True if a thread joins the queue as soon as one attempt has failed. */
  public final boolean isFair;
  /** False while the first waiter is awake, so that a series of releases wakes it only once. */
  private volatile boolean needsWake;
  private boolean hasContended;
  /** Only a heuristic reads it, so an increment may be lost. */
  private int releaseCount;

  protected Synchronizer(boolean isFair) { this.isFair = isFair; }

  public abstract boolean tryAcquire(long argument, boolean isShared);

  /** Returns true if {@code next} may succeed although {@code acquired} has not released. */
  protected boolean mayAcquireAfter(Waiter acquired, Waiter next) {
    return acquired.isShared && next.isShared;
  }

  public final void acquire(long argument, boolean isShared) {
    if (!tryAcquire(argument, isShared))
      waitToAcquire(argument, isShared);
  }

  public final void acquireInterruptibly(long argument, boolean isShared)
      throws InterruptedException {
    Parking.checkNotInterrupted();
    if (!tryAcquire(argument, isShared))
      waitInterruptibly(argument, isShared);
  }

  public final boolean acquireWithin(long argument, boolean isShared, long nanoseconds)
      throws InterruptedException {
    Parking.checkNotInterrupted();
    return tryAcquire(argument, isShared) ||
        (nanoseconds > 0 && waitInterruptibly(argument, isShared, nanoseconds));
  }

  /** The slow path of acquire. */
  public final void waitToAcquire(long argument, boolean isShared) {
    waitToAcquire(argument, isShared, 0, Threads.NO_TIMEOUT);
  }

  /** The slow path of acquireInterruptibly. */
  public final void waitInterruptibly(long argument, boolean isShared) throws InterruptedException {
    waitInterruptibly(argument, isShared, Threads.NO_TIMEOUT);
  }

  private boolean waitInterruptibly(long argument, boolean isShared, long timeout)
      throws InterruptedException {
    if (waitToAcquire(argument, isShared, Threads.INTERRUPT, timeout))
      return true;
    Parking.checkNotInterrupted();
    return false;
  }

  /** Returns false after an event of {@code mask} or the timeout. */
  private boolean waitToAcquire(long argument, boolean isShared, int mask, long timeout) {
    if (!Threads.areEnabled())
      Parking.sleep(timeout);
    return acquireContended(argument, isShared, mask, timeout);
  }

  @Requires("threads")
  @OutOfLine
  private boolean acquireContended(long argument, boolean isShared, int mask, long timeout) {
    if (!isFair && spinToAcquire(argument, isShared))
      return true;
    Waiter waiter = new Waiter(argument, isShared);
    enqueue(waiter, false);
    return acquireQueued(waiter, mask, timeout);
  }

  /**
   * An owner that releases repeatedly during a short pause is in a loop, and a long pause leaves
   * the cache line with it. A yield lets the owner run if it shares this processor.
   */
  private boolean spinToAcquire(long argument, boolean isShared) {
    for (int attempt = 0; attempt < PAUSE_ATTEMPTS + YIELD_ATTEMPTS; attempt++) {
      int seenReleaseCount = releaseCount;
      if (attempt < PAUSE_ATTEMPTS && Backoff.getProcessorCount() > 1)
        Backoff.pause(SHORT_PAUSE_COUNT);
      else
        Threads.yieldProcessor();
      if (!isFair && releaseCount - seenReleaseCount >= LOOP_RELEASE_COUNT)
        Backoff.pause(LONG_PAUSE_COUNT);
      if (tryAcquire(argument, isShared))
        return true;
    }
    return false;
  }

  /** If {@code isParked}, the caller is the exclusive owner, and not the waiter's thread. */
  public final synchronized void enqueue(Waiter waiter, boolean isParked) {
    hasContended = true;
    add(waiter);
    if (isParked && getFirst() == waiter)
      needsWake = true;
  }

  /** Acquires for the calling thread's {@code waiter}, and removes that from the queue. */
  @OutOfLine
  public final boolean acquireQueued(Waiter waiter, int mask, long timeout) {
    boolean isAcquired = false;
    try {
      isAcquired = waitInQueue(waiter, mask, timeout);
    } finally {
      dequeue(waiter, isAcquired);
    }
    return isAcquired;
  }

  private boolean waitInQueue(Waiter waiter, int mask, long timeout) {
    long start = Parking.getStart(timeout), recheckStart = 0;
    for (boolean maySpin = isFair;; maySpin = true) {
      long recheckDelay = 0;
      if (getFirst() == waiter) {
        if (needsWake && recheckStart != 0) {
          recheckDelay = Parking.getRemaining(RECHECK_TIMEOUT, recheckStart);
        } else if (tryAcquire(waiter.argument, waiter.isShared) ||
                   (maySpin && spinToAcquire(waiter.argument, waiter.isShared))) {
          return true;
        } else {
          needsWake = true;
          recheckStart = System.nanoTime();
          recheckDelay = RECHECK_TIMEOUT;
        }
        if (tryAcquire(waiter.argument, waiter.isShared))
          return true;
      }
      long remaining = Parking.getRemaining(timeout, start);
      if (remaining == 0 || Parking.isInterrupted(mask))
        return false;
      if (recheckDelay == 0)
        Parking.park(this, mask, remaining);
      else if (remaining == Threads.NO_TIMEOUT)
        Parking.park(this, mask | Threads.APPEARS_UNTIMED, recheckDelay);
      else
        Parking.park(this, mask, Math.min(remaining, recheckDelay));
    }
  }

  private void dequeue(Waiter waiter, boolean isAcquired) {
    Waiter next;
    synchronized (this) {
      boolean wasFirst = getFirst() == waiter;
      remove(waiter);
      if (!wasFirst)
        return;
      next = getFirst();
      needsWake = next != null;
    }
    if (next != null && (!isAcquired || mayAcquireAfter(waiter, next)))
      wakeFirst();
  }

  public final void wakeFirst() {
    if (!Threads.areEnabled())
      return;
    releaseCount++;
    if (needsWake)
      unparkFirst();
  }

  @Requires("threads")
  @OutOfLine
  private void unparkFirst() {
    needsWake = false;
    Waiter first = getFirst();
    if (first != null)
      Parking.unpark(first.thread);
  }

  public final boolean hasQueuedThreads() { return Threads.areEnabled() && getFirst() != null; }

  public final boolean hasQueuedPredecessors() {
    Waiter first = getFirst();
    return Threads.areEnabled() && first != null && first.thread != Parking.findCurrentThread();
  }

  public final boolean isFirstExclusive() {
    Waiter first = getFirst();
    return Threads.areEnabled() && first != null && !first.isShared;
  }

  public final synchronized boolean hasContended() { return hasContended; }

  public final boolean isQueued(Thread thread) {
    return countWaiters(Objects.requireNonNull(thread)) != 0;
  }

  public final int getQueueLength() { return hasQueuedThreads() ? countWaiters(null) : 0; }

  public final Collection<Thread> getQueuedThreads() { return listThreads(waiter -> true); }

  public final Collection<Thread> getQueuedThreads(boolean isShared) {
    return listThreads(waiter -> waiter.isShared == isShared);
  }
}
