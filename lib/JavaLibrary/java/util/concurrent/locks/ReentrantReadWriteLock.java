package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

/** A pair of reentrant locks. A writer may also read, but a reader cannot become a writer. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
  /** The shared lock. */
  public static class ReadLock implements Lock, Serializable {
    private final ReadWriteState state;

    protected ReadLock(ReentrantReadWriteLock lock) { this(lock.state); }

    private ReadLock(ReadWriteState state) { this.state = state; }

    public void lock() {
      if (!state.tryLockRead(true))
        state.waitToAcquire(1, true);
    }

    public void lockInterruptibly() throws InterruptedException {
      state.acquireInterruptibly(1, true);
    }

    public boolean tryLock() { return state.tryLockRead(false); }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
      return state.acquireWithin(1, true, unit.toNanos(timeout));
    }

    public void unlock() { state.unlockRead(); }

    public Condition newCondition() { throw new UnsupportedOperationException(); }

    public String toString() {
      return super.toString() + "[Read locks = " + state.getReadLockCount() + "]";
    }
  }

  /** The exclusive lock. */
  public static class WriteLock implements Lock, Serializable {
    private final ReadWriteState state;

    protected WriteLock(ReentrantReadWriteLock lock) { this(lock.state); }

    private WriteLock(ReadWriteState state) { this.state = state; }

    public void lock() {
      if (!state.tryLockWrite(state.isFair))
        state.waitToAcquire(1, false);
    }

    public void lockInterruptibly() throws InterruptedException {
      state.acquireInterruptibly(1, false);
    }

    public boolean tryLock() { return state.tryLockWrite(false); }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
      return state.acquireWithin(1, false, unit.toNanos(timeout));
    }

    public void unlock() { state.unlockWrite(); }

    public Condition newCondition() { return new ConditionQueue(state); }

    public boolean isHeldByCurrentThread() { return state.isHeldExclusively(); }

    public int getHoldCount() { return state.getWriteHoldCount(); }

    public String toString() { return super.toString() + state.describeOwner(state.writer); }
  }

  private final ReadWriteState state;
  private final ReadLock readLock;
  private final WriteLock writeLock;

  public ReentrantReadWriteLock() { this(false); }

  public ReentrantReadWriteLock(boolean isFair) {
    state = new ReadWriteState(isFair);
    readLock = new ReadLock(state);
    writeLock = new WriteLock(state);
  }

  public ReadLock readLock() { return readLock; }

  public WriteLock writeLock() { return writeLock; }

  public int getReadLockCount() { return state.getReadLockCount(); }

  public int getReadHoldCount() { return state.getReadHoldCount(); }

  public int getWriteHoldCount() { return state.getWriteHoldCount(); }

  public boolean isWriteLocked() { return state.isWriteLocked(); }

  public boolean isWriteLockedByCurrentThread() { return state.isHeldExclusively(); }

  protected Thread getOwner() { return state.toThread(state.writer); }

  public final boolean isFair() { return state.isFair; }

  public final boolean hasQueuedThreads() { return state.hasQueuedThreads(); }

  public final boolean hasQueuedThread(Thread thread) { return state.isQueued(thread); }

  public final int getQueueLength() { return state.getQueueLength(); }

  protected Collection<Thread> getQueuedThreads() { return state.getQueuedThreads(); }

  protected Collection<Thread> getQueuedReaderThreads() { return state.getQueuedThreads(true); }

  protected Collection<Thread> getQueuedWriterThreads() { return state.getQueuedThreads(false); }

  public boolean hasWaiters(Condition condition) { return getWaitQueueLength(condition) != 0; }

  public int getWaitQueueLength(Condition condition) {
    return state.checkCondition(condition).listWaitingThreads().size();
  }

  protected Collection<Thread> getWaitingThreads(Condition condition) {
    return state.checkCondition(condition).listWaitingThreads();
  }

  public String toString() {
    return super.toString() + "[Write locks = " + state.writeHoldCount +
        ", Read locks = " + state.getReadLockCount() + "]";
  }
}
