package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import mincc.Atomic;
import mincc.concurrent.Backoff;
import mincc.concurrent.Synchronizer;
import mincc.concurrent.Waiter;

/**
 * A read-write lock without owners, which is also a sequence lock. A stamp is a value of the state:
 * a version, which is odd while the lock is write-locked, above a saturating count of readers.
 */
public class StampedLock implements Serializable {
  private static final long WRITER = 1 << 7, READERS = WRITER - 1, MAX_READERS = READERS - 1;
  private static final long LOCKED = WRITER | READERS, VERSION = ~READERS, INITIAL = 2 * WRITER;

  private static final class State extends Synchronizer {
    volatile long bits = INITIAL;
    /** The readers beyond MAX_READERS. A count leaves that value only under the monitor. */
    int overflowCount;

    State() { super(false); }

    /** Returns zero on failure, as do the next two. */
    long tryLockWrite() {
      long seen = bits;
      return (seen & LOCKED) == 0 && Atomic.compareAndSet(bits, seen, seen + WRITER) ? seen + WRITER
                                                                                     : 0;
    }

    /** Adds a reader if the bits of the state in {@code mask} equal {@code expected}. */
    long tryLockRead(long mask, long expected) {
      for (long seen; ((seen = bits) & mask) == expected; Backoff.pauseAfterConflict()) {
        if ((seen & READERS) == MAX_READERS) {
          if (tryAddOverflow(seen))
            return seen;
        } else if (Atomic.compareAndSet(bits, seen, seen + 1)) {
          return seen + 1;
        }
      }
      return 0;
    }

    /** Removes a reader if there is one, under the same condition. Returns the version. */
    long tryUnlockRead(long mask, long expected) {
      for (long seen; ((seen = bits) & mask) == expected && (seen & READERS) != 0;
           Backoff.pauseAfterConflict()) {
        if ((seen & READERS) == MAX_READERS ? tryRemoveSaturated(seen)
                                            : Atomic.compareAndSet(bits, seen, seen - 1)) {
          if ((seen & READERS) == 1)
            wakeFirst();
          return seen & VERSION;
        }
      }
      return 0;
    }

    private synchronized boolean tryAddOverflow(long seen) {
      if (bits != seen)
        return false;
      overflowCount++;
      return true;
    }

    private synchronized boolean tryRemoveSaturated(long seen) {
      if (bits != seen)
        return false;
      if (overflowCount == 0)
        bits = seen - 1;
      else
        overflowCount--;
      return true;
    }

    /** Returns the new state, which has {@code readerCount} readers, or zero for a wrong stamp. */
    long tryUnlockWrite(long stamp, int readerCount) {
      if (bits != stamp || (stamp & WRITER) == 0)
        return 0;
      long next = (stamp + WRITER == 0 ? INITIAL : stamp + WRITER) + readerCount;
      Atomic.setRelease(bits, next);
      wakeFirst();
      return next;
    }

    public boolean tryAcquire(long argument, boolean isShared) {
      return (isShared ? tryLockRead(WRITER, 0) : tryLockWrite()) != 0;
    }

    protected boolean mayAcquireAfter(Waiter acquired, Waiter next) {
      return (bits & (next.isShared ? WRITER : LOCKED)) == 0;
    }
  }

  /** One mode of the lock, without stamps. */
  private final class LockView implements Lock {
    private final boolean isShared;

    LockView(boolean isShared) { this.isShared = isShared; }

    public void lock() { state.acquire(0, isShared); }

    public void lockInterruptibly() throws InterruptedException {
      state.acquireInterruptibly(0, isShared);
    }

    public boolean tryLock() { return state.tryAcquire(0, isShared); }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
      return state.acquireWithin(0, isShared, unit.toNanos(timeout));
    }

    public void unlock() {
      checkUnlocked(isShared ? state.tryUnlockRead(0, 0) : state.tryUnlockWrite(state.bits, 0));
    }

    public Condition newCondition() { throw new UnsupportedOperationException(); }
  }

  private final class ReadWriteView implements ReadWriteLock {
    private final Lock readLock = new LockView(true), writeLock = new LockView(false);

    public Lock readLock() { return readLock; }

    public Lock writeLock() { return writeLock; }
  }

  private final State state = new State();
  private transient ReadWriteView view;

  public StampedLock() {}

  public long writeLock() {
    long stamp = state.tryLockWrite();
    return stamp != 0 ? stamp : waitForStamp(false);
  }

  public long readLock() {
    long stamp = state.tryLockRead(WRITER, 0);
    return stamp != 0 ? stamp : waitForStamp(true);
  }

  private long waitForStamp(boolean isShared) {
    state.waitToAcquire(0, isShared);
    return state.bits;
  }

  public long tryWriteLock() { return state.tryLockWrite(); }

  public long tryReadLock() { return state.tryLockRead(WRITER, 0); }

  public long tryWriteLock(long timeout, TimeUnit unit) throws InterruptedException {
    return state.acquireWithin(0, false, unit.toNanos(timeout)) ? state.bits : 0;
  }

  public long tryReadLock(long timeout, TimeUnit unit) throws InterruptedException {
    return state.acquireWithin(0, true, unit.toNanos(timeout)) ? state.bits : 0;
  }

  public long writeLockInterruptibly() throws InterruptedException {
    state.acquireInterruptibly(0, false);
    return state.bits;
  }

  public long readLockInterruptibly() throws InterruptedException {
    state.acquireInterruptibly(0, true);
    return state.bits;
  }

  public long tryOptimisticRead() {
    long seen = state.bits;
    return (seen & WRITER) == 0 ? seen & VERSION : 0;
  }

  public boolean validate(long stamp) {
    // The optimiser moves no access across a volatile load, and x86 does not reorder loads.
    return (stamp & VERSION) == (state.bits & VERSION);
  }

  public void unlockWrite(long stamp) { checkUnlocked(state.tryUnlockWrite(stamp, 0)); }

  public void unlockRead(long stamp) {
    checkUnlocked((stamp & READERS) == 0 ? 0 : state.tryUnlockRead(VERSION, stamp & VERSION));
  }

  public void unlock(long stamp) {
    if ((stamp & WRITER) != 0)
      unlockWrite(stamp);
    else
      unlockRead(stamp);
  }

  private static void checkUnlocked(long stamp) {
    if (stamp == 0)
      throw new IllegalMonitorStateException();
  }

  public boolean tryUnlockWrite() { return state.tryUnlockWrite(state.bits, 0) != 0; }

  public boolean tryUnlockRead() { return state.tryUnlockRead(0, 0) != 0; }

  public long tryConvertToWriteLock(long stamp) {
    if ((stamp & WRITER) != 0)
      return state.bits == stamp ? stamp : 0;
    long version = stamp & VERSION, expected = (stamp & READERS) == 0 ? version : version + 1;
    return Atomic.compareAndSet(state.bits, expected, version + WRITER) ? version + WRITER : 0;
  }

  public long tryConvertToReadLock(long stamp) {
    if ((stamp & WRITER) != 0)
      return state.tryUnlockWrite(stamp, 1);
    if ((stamp & READERS) == 0)
      return state.tryLockRead(VERSION, stamp);
    long seen = state.bits;
    return (seen & VERSION) == (stamp & VERSION) && (seen & READERS) != 0 ? stamp : 0;
  }

  public long tryConvertToOptimisticRead(long stamp) {
    if ((stamp & WRITER) != 0)
      return state.tryUnlockWrite(stamp, 0);
    if ((stamp & READERS) != 0)
      return state.tryUnlockRead(VERSION, stamp & VERSION);
    return validate(stamp) ? stamp : 0;
  }

  public boolean isWriteLocked() { return (state.bits & WRITER) != 0; }

  public boolean isReadLocked() { return (state.bits & READERS) != 0; }

  public int getReadLockCount() {
    synchronized (state) { return (int)(state.bits & READERS) + state.overflowCount; }
  }

  public static boolean isWriteLockStamp(long stamp) { return (stamp & LOCKED) == WRITER; }

  public static boolean isReadLockStamp(long stamp) { return (stamp & READERS) != 0; }

  public static boolean isLockStamp(long stamp) { return (stamp & LOCKED) != 0; }

  public static boolean isOptimisticReadStamp(long stamp) {
    return stamp != 0 && (stamp & LOCKED) == 0;
  }

  public Lock asReadLock() { return getView().readLock; }

  public Lock asWriteLock() { return getView().writeLock; }

  public ReadWriteLock asReadWriteLock() { return getView(); }

  private ReadWriteView getView() {
    if (view == null)
      Atomic.compareAndSet(view, null, new ReadWriteView());
    return view;
  }

  public String toString() {
    int readerCount = getReadLockCount();
    return super.toString() + (readerCount != 0  ? "[Read-locks:" + readerCount + "]"
                               : isWriteLocked() ? "[Write-locked]"
                                                 : "[Unlocked]");
  }
}
