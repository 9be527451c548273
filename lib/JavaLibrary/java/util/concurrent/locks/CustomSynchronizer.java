package java.util.concurrent.locks;

import java.util.Collection;
import mincc.concurrent.Waiter;

/** The part of the two abstract queued synchronizers that is independent of the state's type. */
abstract class CustomSynchronizer extends AbstractOwnableSynchronizer {
  /** It is fair because the subclass may be. */
  final transient ExclusiveSynchronizer queue = new ExclusiveSynchronizer(true) {
    public boolean tryAcquire(long argument, boolean isShared) {
      return invokeTryAcquire(argument, isShared);
    }

    boolean isHeldExclusively() { return CustomSynchronizer.this.isHeldExclusively(); }

    long getHolds() { return getLongState(); }

    boolean releaseHolds(long holds) { return invokeRelease(holds); }
  };

  protected abstract boolean isHeldExclusively();

  abstract long getLongState();

  abstract boolean invokeTryAcquire(long argument, boolean isShared);

  abstract boolean invokeRelease(long argument);

  final boolean finishRelease(boolean isReleased) {
    if (isReleased)
      queue.wakeFirst();
    return isReleased;
  }

  public final boolean hasQueuedThreads() { return queue.hasQueuedThreads(); }

  public final boolean hasContended() { return queue.hasContended(); }

  public final Thread getFirstQueuedThread() {
    Waiter first = queue.getFirst();
    return first == null ? null : first.thread;
  }

  public final boolean isQueued(Thread thread) { return queue.isQueued(thread); }

  public final boolean hasQueuedPredecessors() { return queue.hasQueuedPredecessors(); }

  public final int getQueueLength() { return queue.getQueueLength(); }

  public final Collection<Thread> getQueuedThreads() { return queue.getQueuedThreads(); }

  public final Collection<Thread> getExclusiveQueuedThreads() {
    return queue.getQueuedThreads(false);
  }

  public final Collection<Thread> getSharedQueuedThreads() { return queue.getQueuedThreads(true); }

  public String toString() {
    return super.toString() + "[State = " + getLongState() +
        (hasQueuedThreads() ? ", nonempty queue]" : ", empty queue]");
  }
}
