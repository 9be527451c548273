package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import mincc.Atomic;

/** The base of a program's own synchronizer, whose state is one {@code int}. */
public abstract class AbstractQueuedSynchronizer
    extends CustomSynchronizer implements Serializable {
  /** A condition of the enclosing synchronizer. */
  public class ConditionObject extends ConditionQueue implements Condition, Serializable {
    public ConditionObject() { super(queue); }

    protected final boolean hasWaiters() { return getWaitQueueLength() != 0; }

    protected final int getWaitQueueLength() { return listWaitingThreads().size(); }

    protected final Collection<Thread> getWaitingThreads() { return listWaitingThreads(); }
  }

  private volatile int state;

  protected AbstractQueuedSynchronizer() {}

  protected final int getState() { return state; }

  protected final void setState(int replacement) { state = replacement; }

  protected final boolean compareAndSetState(int expected, int replacement) {
    return Atomic.compareAndSet(state, expected, replacement);
  }

  protected boolean tryAcquire(int argument) { throw new UnsupportedOperationException(); }

  protected boolean tryRelease(int argument) { throw new UnsupportedOperationException(); }

  protected int tryAcquireShared(int argument) { throw new UnsupportedOperationException(); }

  protected boolean tryReleaseShared(int argument) { throw new UnsupportedOperationException(); }

  protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }

  public final void acquire(int argument) {
    if (!tryAcquire(argument))
      queue.waitToAcquire(argument, false);
  }

  public final void acquireInterruptibly(int argument) throws InterruptedException {
    queue.acquireInterruptibly(argument, false);
  }

  public final boolean tryAcquireNanos(int argument, long nanoseconds) throws InterruptedException {
    return queue.acquireWithin(argument, false, nanoseconds);
  }

  public final boolean release(int argument) { return finishRelease(tryRelease(argument)); }

  public final void acquireShared(int argument) { queue.acquire(argument, true); }

  public final void acquireSharedInterruptibly(int argument) throws InterruptedException {
    queue.acquireInterruptibly(argument, true);
  }

  public final boolean tryAcquireSharedNanos(int argument, long nanoseconds)
      throws InterruptedException {
    return queue.acquireWithin(argument, true, nanoseconds);
  }

  public final boolean releaseShared(int argument) {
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
    return isShared ? tryAcquireShared((int)argument) >= 0 : tryAcquire((int)argument);
  }

  final boolean invokeRelease(long argument) { return release((int)argument); }
}
