package java.util.concurrent;

import java.util.Objects;
import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.Parking;

/** A cancellable computation that runs once. */
public class FutureTask<V> implements RunnableFuture<V> {
  /** The outcomes of a cancelled task. It is INTERRUPTING until its runner has been interrupted. */
  private static final Object CANCELLED = new Object(), INTERRUPTING = new Object();

  /** Null once the task is done. */
  private Callable<V> callable;
  /** Null until the task is done. See {@link Outcome}. */
  private volatile Object outcome;
  private volatile Thread runner;
  private volatile CompletionSignal signal;

  public FutureTask(Callable<V> callable) { this.callable = Objects.requireNonNull(callable); }

  public FutureTask(Runnable runnable, V result) { this(new CallableRunnable<>(runnable, result)); }

  public boolean isCancelled() { return isCancellation(outcome); }

  private static boolean isCancellation(Object outcome) {
    return outcome == CANCELLED || outcome == INTERRUPTING;
  }

  public boolean isDone() { return outcome != null; }

  public boolean cancel(boolean mayInterruptIfRunning) {
    if (!Atomic.compareAndSet(outcome, null, mayInterruptIfRunning ? INTERRUPTING : CANCELLED))
      return false;
    try {
      Thread thread = runner;
      if (mayInterruptIfRunning && thread != null)
        thread.interrupt();
    } finally {
      outcome = CANCELLED;
      finish();
    }
    return true;
  }

  public V get() throws InterruptedException, ExecutionException {
    await(Threads.NO_TIMEOUT);
    return getResult();
  }

  public V get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    if (!await(Parking.toTimeout(timeout, unit)))
      throw new TimeoutException();
    return getResult();
  }

  /** Returns true if the task is done within {@code timeout} nanoseconds. */
  final boolean await(long timeout) throws InterruptedException {
    if (outcome != null)
      return true;
    Parking.checkNotInterrupted();
    if (signal == null)
      Atomic.compareAndSet(signal, null, new CompletionSignal());
    if (outcome == null)
      signal.await(timeout);
    return outcome != null;
  }

  private V getResult() throws ExecutionException {
    Object current = outcome;
    if (isCancellation(current))
      throw new CancellationException();
    if (Outcome.isFailure(current))
      throw new ExecutionException(Outcome.getException(current));
    return Outcome.getValue(current);
  }

  public V resultNow() {
    return switch (state()) {
      case SUCCESS -> Outcome.getValue(outcome);
      case FAILED -> throw new IllegalStateException("Task completed with exception");
      case CANCELLED -> throw new IllegalStateException("Task was cancelled");
      case RUNNING -> throw new IllegalStateException("Task has not completed");
    };
  }

  public Throwable exceptionNow() {
    return switch (state()) {
      case FAILED -> Outcome.getException(outcome);
      case SUCCESS -> throw new IllegalStateException("Task completed with a result");
      case CANCELLED -> throw new IllegalStateException("Task was cancelled");
      case RUNNING -> throw new IllegalStateException("Task has not completed");
    };
  }

  public State state() {
    Object current = outcome;
    return current == null       ? State.RUNNING
    : isCancellation(current)    ? State.CANCELLED
    : Outcome.isFailure(current) ? State.FAILED
                                 : State.SUCCESS;
  }

  protected void done() {}

  protected void set(V value) { complete(Outcome.encode(value)); }

  protected void setException(Throwable exception) { complete(new Outcome(exception)); }

  private void complete(Object newOutcome) {
    if (Atomic.compareAndSet(outcome, null, newOutcome))
      finish();
  }

  private void finish() {
    if (signal != null)
      signal.set();
    done();
    callable = null;
  }

  public void run() { call(true); }

  protected boolean runAndReset() { return call(false) && outcome == null; }

  /** Returns true if this thread called the callable, and that returned normally. */
  private boolean call(boolean setsResult) {
    if (outcome != null || !Atomic.compareAndSet(runner, null, Thread.currentThread()))
      return false;
    try {
      Callable<V> task = callable;
      if (task == null || outcome != null)
        return false;
      V value;
      try {
        value = task.call();
      } catch (Throwable exception) {
        setException(exception);
        return false;
      }
      if (setsResult)
        set(value);
      return true;
    } finally {
      releaseRunner();
    }
  }

  /** Waits for the interrupt of a concurrent cancel, so that it cannot reach a later task. */
  private void releaseRunner() {
    if (outcome == null)
      runner = null;
    else
      Atomic.setRelease(runner, null);
    while (outcome == INTERRUPTING)
      Threads.yieldProcessor();
  }

  @Override
  public String toString() {
    Callable<V> task = callable;
    Object current = outcome;
    String status = current == null           ? "Not completed, task = " + task
                    : isCancellation(current) ? "Cancelled"
                    : Outcome.isFailure(current)
                        ? "Completed exceptionally: " + Outcome.getException(current)
                        : "Completed normally";
    return super.toString() + "[" + status + "]";
  }
}
