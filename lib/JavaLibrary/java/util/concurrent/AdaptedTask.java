package java.util.concurrent;

import java.util.Objects;

/** A callable as a fork/join task. */
class AdaptedTask<V> extends ForkJoinTask<V> implements RunnableFuture<V> {
  private final Callable<? extends V> callable;
  private final boolean isInterruptible;
  private V result;
  private volatile Thread runner;

  AdaptedTask(Callable<? extends V> callable, boolean isInterruptible) {
    this.callable = Objects.requireNonNull(callable);
    this.isInterruptible = isInterruptible;
  }

  public final V getRawResult() { return result; }

  protected final void setRawResult(V value) { result = value; }

  protected boolean exec() {
    if (isInterruptible)
      return callInterruptibly();
    try {
      result = callable.call();
      return true;
    } catch (RuntimeException unchecked) {
      throw unchecked;
    } catch (Exception checked) {
      throw new RuntimeException(checked);
    }
  }

  private boolean callInterruptibly() {
    Thread.interrupted();
    runner = Thread.currentThread();
    try {
      WorkQueue worker = WorkQueue.getCurrentWorker();
      if (worker != null && worker.pool.isStopping())
        super.cancel(false);
      if (isDone())
        return false;
      V value = callable.call();
      if (!isDone())
        result = value;
    } catch (Exception exception) {
      fail(exception);
    } finally {
      runner = null;
    }
    return !isDone();
  }

  public final void run() {
    if (isInterruptible)
      quietlyInvoke();
    else
      invoke();
  }

  public boolean cancel(boolean mayInterruptIfRunning) {
    boolean wasDone = isDone();
    if (!super.cancel(mayInterruptIfRunning))
      return false;
    if (mayInterruptIfRunning && !wasDone)
      interruptRunner();
    return true;
  }

  final void interruptRunner() {
    Thread thread = runner;
    if (thread != null)
      thread.interrupt();
  }

  @Override
  final boolean requiresWorker() {
    return isInterruptible;
  }

  @Override
  public String toString() {
    return super.toString() + "[Wrapped task = " + CallableRunnable.unwrap(callable) + "]";
  }
}
