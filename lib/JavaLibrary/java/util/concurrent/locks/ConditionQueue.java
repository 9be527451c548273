package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.Date;
import java.util.concurrent.TimeUnit;
import mincc.Atomic;
import mincc.OutOfLine;
import mincc.Threads;
import mincc.concurrent.Parking;
import mincc.concurrent.Waiter;
import mincc.concurrent.WaiterList;

/**
 * The condition of every lock, which guards its list. A signalled thread could not run yet, so it
 * moves to the lock's queue without being woken.
 */
class ConditionQueue implements Condition, Serializable {
  final ExclusiveSynchronizer lock;
  private final WaiterList waiters = new WaiterList();

  ConditionQueue(ExclusiveSynchronizer lock) { this.lock = lock; }

  public final void signal() { signal(false); }

  public final void signalAll() { signal(true); }

  private void signal(boolean signalsAll) {
    checkOwner();
    if (waiters.getFirst() != null)
      transferWaiters(signalsAll);
  }

  @OutOfLine
  private void transferWaiters(boolean transfersAll) {
    for (Waiter waiter; (waiter = waiters.getFirst()) != null;) {
      // A cancelled waiter acquires the lock with another node, so this one is in no other list.
      waiters.remove(waiter);
      if (Atomic.compareAndSet(waiter.isClaimed, false, true)) {
        lock.enqueue(waiter, true);
        if (!transfersAll)
          return;
      }
    }
  }

  public final void awaitUninterruptibly() { waitForSignal(0, Threads.NO_TIMEOUT); }

  public final void await() throws InterruptedException { waitInterruptibly(Threads.NO_TIMEOUT); }

  public final boolean await(long timeout, TimeUnit unit) throws InterruptedException {
    return waitInterruptibly(Parking.toTimeout(timeout, unit));
  }

  public final long awaitNanos(long nanoseconds) throws InterruptedException {
    long timeout = Math.max(nanoseconds, 0), start = System.nanoTime();
    waitInterruptibly(timeout);
    long remaining = timeout - (System.nanoTime() - start);
    return remaining <= nanoseconds ? remaining : Long.MIN_VALUE;
  }

  public final boolean awaitUntil(Date deadline) throws InterruptedException {
    return waitInterruptibly(LockSupport.getTimeoutUntil(deadline.getTime()));
  }

  private boolean waitInterruptibly(long timeout) throws InterruptedException {
    Parking.checkNotInterrupted();
    if (waitForSignal(Threads.INTERRUPT, timeout))
      return true;
    Parking.checkNotInterrupted();
    return false;
  }

  /** Returns false after an event of {@code mask} or the timeout, and always holds the lock. */
  @OutOfLine
  private boolean waitForSignal(int mask, long timeout) {
    checkOwner();
    Waiter waiter = new Waiter(lock.getHolds(), false);
    waiters.add(waiter);
    if (!lock.releaseHolds(waiter.argument)) {
      waiters.remove(waiter);
      throw new IllegalMonitorStateException();
    }
    for (long start = Parking.getStart(timeout); !waiter.isClaimed;) {
      long remaining = Parking.getRemaining(timeout, start);
      if (remaining != 0 && !Parking.isInterrupted(mask)) {
        Parking.park(this, mask, remaining);
      } else if (Atomic.compareAndSet(waiter.isClaimed, false, true)) {
        lock.acquire(waiter.argument, false);
        waiters.remove(waiter);
        return false;
      }
    }
    return lock.acquireQueued(waiter, 0, Threads.NO_TIMEOUT);
  }

  final Collection<Thread> listWaitingThreads() {
    checkOwner();
    return waiters.listThreads(waiter -> !waiter.isClaimed);
  }

  private void checkOwner() {
    if (!lock.isHeldExclusively())
      throw new IllegalMonitorStateException();
  }
}
