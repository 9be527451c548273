package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import mincc.Atomic;
import mincc.concurrent.Backoff;
import mincc.concurrent.Parking;
import mincc.concurrent.Synchronizer;
import mincc.concurrent.Waiter;

/** A count of permits, for which threads can wait. */
public class Semaphore implements Serializable {
  private static final class State extends Synchronizer {
    volatile int permits;

    State(int permits, boolean isFair) {
      super(isFair);
      this.permits = permits;
    }

    boolean tryTake(int count, boolean respectsQueue) {
      for (int seen; (seen = permits) >= count && !(respectsQueue && hasQueuedPredecessors());
           Backoff.pauseAfterConflict())
        if (Atomic.compareAndSet(permits, seen, seen - count))
          return true;
      return false;
    }

    void addPermits(int delta) {
      for (;; Backoff.pauseAfterConflict()) {
        int seen = permits;
        if (seen + delta != (long)seen + delta)
          throw new Error(delta > 0 ? "Maximum permit count exceeded" : "Permit count underflow");
        if (Atomic.compareAndSet(permits, seen, seen + delta))
          return;
      }
    }

    public boolean tryAcquire(long count, boolean isShared) { return tryTake((int)count, isFair); }

    protected boolean mayAcquireAfter(Waiter acquired, Waiter next) {
      return permits >= next.argument;
    }
  }

  private final State state;

  public Semaphore(int permits) { this(permits, false); }

  public Semaphore(int permits, boolean isFair) { state = new State(permits, isFair); }

  public void acquire() throws InterruptedException { takeInterruptibly(1); }

  public void acquire(int count) throws InterruptedException {
    takeInterruptibly(checkCount(count));
  }

  private void takeInterruptibly(int count) throws InterruptedException {
    Parking.checkNotInterrupted();
    if (!state.tryTake(count, state.isFair))
      state.waitInterruptibly(count, true);
  }

  public void acquireUninterruptibly() { state.acquire(1, true); }

  public void acquireUninterruptibly(int count) { state.acquire(checkCount(count), true); }

  public boolean tryAcquire() { return state.tryTake(1, false); }

  public boolean tryAcquire(int count) { return state.tryTake(checkCount(count), false); }

  public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
    return state.acquireWithin(1, true, unit.toNanos(timeout));
  }

  public boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException {
    return state.acquireWithin(checkCount(count), true, unit.toNanos(timeout));
  }

  public void release() {
    state.addPermits(1);
    state.wakeFirst();
  }

  public void release(int count) {
    state.addPermits(checkCount(count));
    state.wakeFirst();
  }

  public int availablePermits() { return state.permits; }

  public int drainPermits() {
    int drainedCount = Atomic.getAndSet(state.permits, 0);
    if (drainedCount < 0)
      state.wakeFirst();
    return drainedCount;
  }

  protected void reducePermits(int count) { state.addPermits(-checkCount(count)); }

  public boolean isFair() { return state.isFair; }

  public final boolean hasQueuedThreads() { return state.hasQueuedThreads(); }

  public final int getQueueLength() { return state.getQueueLength(); }

  protected Collection<Thread> getQueuedThreads() { return state.getQueuedThreads(); }

  public String toString() { return super.toString() + "[Permits = " + state.permits + "]"; }

  private static int checkCount(int count) {
    if (count < 0)
      throw new IllegalArgumentException();
    return count;
  }
}
