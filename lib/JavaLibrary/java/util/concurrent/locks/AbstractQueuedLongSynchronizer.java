package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import mincc.Atomic;

/** The base of a program's own synchronizer, whose state is one {@code long}. */
public abstract class AbstractQueuedLongSynchronizer
    extends CustomSynchronizer implements Serializable {
  /** A condition of the enclosing synchronizer. */
  public class ConditionObject extends ConditionQueue implements Condition, Serializable {
    public ConditionObject() { super(queue); }

    protected final boolean hasWaiters() { return getWaitQueueLength() != 0; }

    protected final int getWaitQueueLength() { return listWaitingThreads().size(); }

    protected final Collection<Thread> getWaitingThreads() { return listWaitingThreads(); }
  }

  private volatile long state;

  public AbstractQueuedLongSynchronizer() {}

  protected final long getState() { return state; }

  protected final void setState(long replacement) { state = replacement; }

  protected final boolean compareAndSetState(long expected, long replacement) {
    return Atomic.compareAndSet(state, expected, replacement);
  }

  protected boolean tryAcquire(long argument) { throw new UnsupportedOperationException(); }

  protected boolean tryRelease(long argument) { throw new UnsupportedOperationException(); }

  protected long tryAcquireShared(long argument) { throw new UnsupportedOperationException(); }

  protected boolean tryReleaseShared(long argument) { throw new UnsupportedOperationException(); }

  protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }

  public final void acquire(long argument) {
    if (!tryAcquire(argument))
      queue.waitToAcquire(argument, false);
  }

  public final void acquireInterruptibly(long argument) throws InterruptedException {
    queue.acquireInterruptibly(argument, false);
  }

  public final boolean tryAcquireNanos(long argument, long nanoseconds)
      throws InterruptedException {
    return queue.acquireWithin(argument, false, nanoseconds);
  }

  public final boolean release(long argument) { return finishRelease(tryRelease(argument)); }

  public final void acquireShared(long argument) { queue.acquire(argument, true); }

  public final void acquireSharedInterruptibly(long argument) throws InterruptedException {
    queue.acquireInterruptibly(argument, true);
  }

  public final boolean tryAcquireSharedNanos(long argument, long nanoseconds)
      throws InterruptedException {
    return queue.acquireWithin(argument, true, nanoseconds);
  }

  public final boolean releaseShared(long argument) {
    return finishRelease(tryReleaseShared(argument));
  }

  public final boolean owns(ConditionObject condition) { return condition.lock == queue; }

  public final boolean hasWaiters(ConditionObject condition) {
    return getWaitQueueLength(condition) != 0;
  }

  public final int getWaitQueueLength(ConditionObject condition) {
    return getWaitingThreads(condition).size();
  }

  public final Collection<Thread> getWaitingThreads(ConditionObject condition) {
    return queue.checkCondition(condition).listWaitingThreads();
  }

  final long getLongState() { return state; }

  final boolean invokeTryAcquire(long argument, boolean isShared) {
    return isShared ? tryAcquireShared(argument) >= 0 : tryAcquire(argument);
  }

  final boolean invokeRelease(long argument) { return release(argument); }
}
