package java.util.concurrent.locks;

import mincc.Atomic;
import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;
import mincc.concurrent.Backoff;

/** The state of a {@link ReentrantReadWriteLock}. */
final class ReadWriteState extends ExclusiveSynchronizer {
  /** The holds of a reader whose Thread.heldReadLock was another lock. */
  private static final class OverflowHolds {
    Thread reader;
    int count;
    OverflowHolds next;
  }

  private static final int WRITE_LOCKED = Integer.MIN_VALUE;

  /** WRITE_LOCKED, and the number of read holds. While that bit is set, only the writer stores. */
  private volatile int bits;
  Object writer;
  int writeHoldCount;
  /** The monitor guards this list. */
  private OverflowHolds firstOverflow;

  ReadWriteState(boolean isFair) { super(isFair); }

  boolean tryLockWrite(boolean respectsQueue) {
    if (bits != 0) {
      if (!isHeldExclusively())
        return false;
    } else if ((respectsQueue && hasQueuedPredecessors()) ||
               !Atomic.compareAndSet(bits, 0, WRITE_LOCKED)) {
      return false;
    }
    writer = getCaller();
    writeHoldCount = addHolds(writeHoldCount, 1);
    return true;
  }

  void unlockWrite() {
    if (!isHeldExclusively())
      throw new IllegalMonitorStateException();
    if (--writeHoldCount == 0)
      clearWriter(getReadLockCount());
  }

  private void clearWriter(int readLockCount) {
    writer = null;
    Atomic.setRelease(bits, readLockCount);
    wakeFirst();
  }

  /** A new reader defers to a queued writer, which would otherwise starve. */
  boolean tryLockRead(boolean respectsQueue) {
    for (;; Backoff.pauseAfterConflict()) {
      int seen = bits;
      if (seen < 0 ? !isHeldExclusively()
                   : respectsQueue && (isFair ? hasQueuedPredecessors() : isFirstExclusive()) &&
                         getReadHoldCount() == 0)
        return false;
      addHolds(seen & ~WRITE_LOCKED, 1);
      if (Atomic.compareAndSet(bits, seen, seen + 1)) {
        addOwnReadHold();
        return true;
      }
    }
  }

  void unlockRead() {
    if (Threads.areEnabled() ? !removeOwnReadHold() : getReadLockCount() == 0)
      throw new IllegalMonitorStateException(
          "attempt to unlock read lock, not locked by current thread");
    if (Atomic.getAndAdd(bits, -1) == 1)
      wakeFirst();
  }

  @Requires("threads")
  private void addOwnReadHold() {
    Thread current = Thread.currentThread();
    if (current.heldReadLock == null)
      current.heldReadLock = this;
    if (current.heldReadLock == this)
      current.readHoldCount++;
    else
      addOverflowHolds(current, 1);
  }

  @Requires("threads")
  private boolean removeOwnReadHold() {
    Thread current = Thread.currentThread();
    if (current.heldReadLock != this)
      return addOverflowHolds(current, -1) >= 0;
    if (--current.readHoldCount == 0)
      current.heldReadLock = null;
    return true;
  }

  @Requires("threads")
  private int countOwnReadHolds() {
    Thread current = Thread.currentThread();
    return (current.heldReadLock == this ? current.readHoldCount : 0) +
        (firstOverflow == null ? 0 : addOverflowHolds(current, 0));
  }

  /** Returns the new count of {@code reader}, which is recorded only if it is positive. */
  @OutOfLine
  private synchronized int addOverflowHolds(Thread reader, int delta) {
    OverflowHolds holds = firstOverflow, previous = null;
    for (; holds != null && holds.reader != reader; holds = holds.next)
      previous = holds;
    if (holds == null) {
      if (delta <= 0)
        return delta;
      holds = new OverflowHolds();
      holds.reader = reader;
      holds.next = firstOverflow;
      firstOverflow = holds;
    }
    holds.count += delta;
    if (holds.count == 0 && previous == null)
      firstOverflow = holds.next;
    else if (holds.count == 0)
      previous.next = holds.next;
    return holds.count;
  }

  int getReadLockCount() { return bits & ~WRITE_LOCKED; }

  int getReadHoldCount() { return Threads.areEnabled() ? countOwnReadHolds() : getReadLockCount(); }

  int getWriteHoldCount() { return isHeldExclusively() ? writeHoldCount : 0; }

  boolean isWriteLocked() { return bits < 0; }

  public boolean tryAcquire(long holds, boolean isShared) {
    if (isShared)
      return tryLockRead(true);
    if (!tryLockWrite(isFair))
      return false;
    writeHoldCount += (int)holds - 1;
    Atomic.setRelease(bits, bits + (int)(holds >> 32));
    return true;
  }

  boolean isHeldExclusively() { return writer == getCaller(); }

  /** A wait for a condition also releases the writer's read holds, which are in the upper half. */
  long getHolds() { return (long)getReadLockCount() << 32 | writeHoldCount; }

  boolean releaseHolds(long holds) {
    writeHoldCount = 0;
    clearWriter(0);
    return true;
  }
}
