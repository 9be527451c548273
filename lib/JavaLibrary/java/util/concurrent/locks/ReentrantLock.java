package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.Parking;

/** An exclusive lock that its owner may acquire repeatedly. */
public class ReentrantLock implements Lock, Serializable {
  /** One compare-and-set locks it, and a store without a fence unlocks it. */
  private static final class State extends ExclusiveSynchronizer {
    volatile Object owner;
    /** The holds after the first. */
    int reentryCount;

    State(boolean isFair) { super(isFair); }

    boolean tryLock(boolean respectsQueue) {
      Object caller = getCaller(), seen = owner;
      if (seen == null)
        return !(respectsQueue && hasQueuedPredecessors()) &&
            Atomic.compareAndSet(owner, null, caller);
      if (seen != caller)
        return false;
      reentryCount = addHolds(reentryCount + 1, 1) - 1;
      return true;
    }

    void unlock() {
      if (!isHeldExclusively())
        throw new IllegalMonitorStateException();
      if (reentryCount != 0) {
        reentryCount--;
        return;
      }
      Atomic.setRelease(owner, null);
      wakeFirst();
    }

    public boolean tryAcquire(long holds, boolean isShared) {
      if (!tryLock(isFair))
        return false;
      reentryCount += (int)holds - 1;
      return true;
    }

    boolean isHeldExclusively() { return owner == getCaller(); }

    long getHolds() { return reentryCount + 1; }

    boolean releaseHolds(long holds) {
      reentryCount = 0;
      unlock();
      return true;
    }
  }

  private final State state;

  public ReentrantLock() { this(false); }

  public ReentrantLock(boolean isFair) { state = new State(isFair); }

  public void lock() {
    if (!state.tryLock(state.isFair) && Threads.areEnabled())
      state.waitToAcquire(1, false);
  }

  public void lockInterruptibly() throws InterruptedException {
    Parking.checkNotInterrupted();
    if (!state.tryLock(state.isFair) && Threads.areEnabled())
      state.waitInterruptibly(1, false);
  }

  public boolean tryLock() { return state.tryLock(false); }

  public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
    return state.acquireWithin(1, false, unit.toNanos(timeout));
  }

  public void unlock() { state.unlock(); }

  public Condition newCondition() { return new ConditionQueue(state); }

  public int getHoldCount() { return state.isHeldExclusively() ? state.reentryCount + 1 : 0; }

  public boolean isHeldByCurrentThread() { return state.isHeldExclusively(); }

  public boolean isLocked() { return state.owner != null; }

  protected Thread getOwner() { return state.toThread(state.owner); }

  public final boolean isFair() { return state.isFair; }

  public final boolean hasQueuedThreads() { return state.hasQueuedThreads(); }

  public final boolean hasQueuedThread(Thread thread) { return state.isQueued(thread); }

  public final int getQueueLength() { return state.getQueueLength(); }

  protected Collection<Thread> getQueuedThreads() { return state.getQueuedThreads(); }

  public boolean hasWaiters(Condition condition) { return getWaitQueueLength(condition) != 0; }

  public int getWaitQueueLength(Condition condition) {
    return state.checkCondition(condition).listWaitingThreads().size();
  }

  protected Collection<Thread> getWaitingThreads(Condition condition) {
    return state.checkCondition(condition).listWaitingThreads();
  }

  public String toString() { return super.toString() + state.describeOwner(state.owner); }
}
