package java.util.concurrent;

import java.io.IOException;
import java.io.Serializable;
import java.util.Collection;
import java.util.Objects;
import mincc.Atomic;
import mincc.Cold;
import mincc.OutOfLine;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * A task of a {@link ForkJoinPool}. A thread that joins it runs it if it is still in that thread's
 * queue. Otherwise the joiner steals only from the task's thief (leapfrogging), so what it runs is
 * a part of the task, and cannot wait for a frame further down the joiner's stack.
 */
public abstract class ForkJoinTask<V> implements Future<V>, Serializable {
  /** The bits of the status. DONE is the sign. */
  private static final int DONE = 1 << 31, CANCELLED = 1 << 17, FAILED = 1 << 16, TAG = 0xFFFF;
  /** How often a joiner looks for a subtask before it blocks. */
  private static final int SPIN_COUNT = 256;
  /** The bounds of the interval, in nanoseconds, at which a blocked joiner looks for subtasks. */
  private static final long MIN_INTERVAL = 100_000, MAX_INTERVAL = 50_000_000;
  private static final int MAX_THIEF_CHAIN = 16;

  /** The state that only a stolen, awaited or failed task needs. */
  private static final class Details extends CompletionSignal {
    volatile WorkQueue thief;
    Throwable exception;
    Thread thrower;
  }

  private volatile int status;
  private transient volatile Details details;

  public ForkJoinTask() {}

  public abstract V getRawResult();

  protected abstract void setRawResult(V value);

  protected abstract boolean exec();

  /** Returns true if a joiner outside the pool must not run the task. */
  boolean requiresWorker() { return false; }

  /** Returns true if runSubtask may succeed although the task has not been stolen. */
  boolean hasSubtasksInAnyQueue() { return false; }

  /** Called once the task has failed. */
  void propagateException(Throwable exception) {}

  /** Called once the task is done, if enableOnDone was called. */
  void onDone() {}

  final void enableOnDone() { getDetails(); }

  @OutOfLine
  private void signalDone(Details current) {
    current.set();
    onDone();
  }

  private Details getDetails() {
    if (details == null)
      Atomic.compareAndSet(details, null, new Details());
    return details;
  }

  /** Returns false if the task was already done. */
  private boolean trySetDone(int outcome) {
    for (int old; (old = status) >= 0;)
      if (Atomic.compareAndSet(status, old, old | DONE | outcome)) {
        Details current = details;
        if (current != null)
          signalDone(current);
        return true;
      }
    return false;
  }

  final boolean trySetException(Throwable exception) {
    Details current = getDetails();
    synchronized (current) {
      if (isDone())
        return false;
      current.exception = exception;
      current.thrower = Thread.currentThread();
      return trySetDone(FAILED);
    }
  }

  @OutOfLine
  final void fail(Throwable exception) {
    if (trySetException(exception))
      propagateException(exception);
  }

  final void execute() {
    if (isDone())
      return;
    try {
      if (exec())
        trySetDone(0);
    } catch (Throwable exception) {
      fail(exception);
    }
  }

  @OutOfLine
  final void executeStolen(WorkQueue thief) {
    thief.stealCount++;
    if (requiresWorker()) {
      execute();
      return;
    }
    Details current = getDetails();
    current.thief = thief;
    execute();
    current.thief = null;
  }

  final void cancelQuietly() {
    try {
      cancel(true);
    } catch (Throwable ignored) {
      // An override of cancel must not prevent the cancellation of other tasks.
    }
  }

  private WorkQueue getThief() {
    Details current = details;
    return current == null ? null : current.thief;
  }

  /** Runs a task from the queue of the thief, or of the thief of the task that it joins. */
  boolean runSubtask(WorkQueue queue) {
    ForkJoinTask<?> joined = this;
    for (int i = 0; i < MAX_THIEF_CHAIN && joined != null; i++) {
      WorkQueue thief = joined.getThief();
      if (thief == null || thief == queue || thief.pool != queue.pool)
        return false;
      ForkJoinTask<?> task = thief.peekBase();
      if (task != null) {
        if (joined.isDone() || (!queue.isWorker && task.requiresWorker()) || !thief.trySteal(task))
          return false;
        task.executeStolen(queue);
        return true;
      }
      joined = thief.joinedTask;
    }
    return false;
  }

  /** Helps or blocks until the task is done, or for {@code timeout} nanoseconds. */
  private void await(long timeout) throws InterruptedException {
    long startTime = Parking.getStart(timeout);
    WorkQueue queue = WorkQueue.getCurrent();
    if (queue == null && ForkJoinPool.common != null)
      queue = ForkJoinPool.common.getQueueForHelping(this);
    if (queue == null) {
      block(timeout);
      return;
    }
    if (timeout != 0 && queue.pool.tryRemove(this, queue))
      execute();
    ForkJoinTask<?> outerTask = queue.joinedTask;
    queue.joinedTask = this;
    try {
      helpUntilDone(queue, timeout, startTime);
    } finally {
      queue.joinedTask = outerTask;
    }
  }

  private void helpUntilDone(WorkQueue queue, long timeout, long startTime)
      throws InterruptedException {
    long interval = MIN_INTERVAL;
    int spinCount = 0;
    for (long remaining;
         !isDone() && (remaining = Parking.getRemaining(timeout, startTime)) != 0;) {
      if (queue.pool.isStopping()) {
        cancelQuietly();
        trySetDone(CANCELLED);
      } else if (runSubtask(queue)) {
        interval = MIN_INTERVAL;
        spinCount = 0;
      } else if (spinCount < SPIN_COUNT) {
        spinCount++;
        Threads.pause();
      } else {
        if (canHelp(queue.pool) && (remaining < 0 || remaining > interval))
          remaining = interval;
        interval = Math.min(2 * interval, MAX_INTERVAL);
        boolean isCompensated = queue.isWorker && queue.pool.beginBlocking();
        try {
          block(remaining);
        } finally {
          if (isCompensated)
            queue.pool.endBlocking();
        }
      }
    }
  }

  /** Returns true if subtasks may appear in the queues of {@code pool}. */
  final boolean canHelp(ForkJoinPool pool) {
    WorkQueue thief = getThief();
    return thief != null ? thief.pool == pool : hasSubtasksInAnyQueue();
  }

  private void block(long timeout) throws InterruptedException {
    Details current = getDetails();
    if (!isDone())
      current.await(timeout);
  }

  @OutOfLine
  private void awaitUninterruptibly(long timeout) {
    long startTime = Parking.getStart(timeout);
    boolean wasInterrupted = false;
    while (true) {
      try {
        await(Parking.getRemaining(timeout, startTime));
        break;
      } catch (InterruptedException interruption) {
        wasInterrupted = true;
      }
    }
    if (wasInterrupted)
      Thread.currentThread().interrupt();
  }

  /** Returns true if the task is done. */
  final boolean awaitInterruptibly(long timeout) throws InterruptedException {
    if (isDone())
      return true;
    Parking.checkNotInterrupted();
    await(timeout);
    return isDone();
  }

  @SuppressWarnings("unchecked")
  static <T extends Throwable> void throwUnchecked(Throwable exception) throws T {
    throw (T)exception;
  }

  private void checkNormal() {
    if (isCompletedAbnormally())
      throwUnchecked(getException());
  }

  public final ForkJoinTask<V> fork() {
    WorkQueue queue = WorkQueue.getOrCreateCurrent();
    queue.push(this);
    queue.pool.signalWork();
    return this;
  }

  public final V join() {
    quietlyJoin();
    checkNormal();
    return getRawResult();
  }

  public final V invoke() {
    quietlyInvoke();
    checkNormal();
    return getRawResult();
  }

  public final void quietlyJoin() {
    if (isDone())
      return;
    WorkQueue queue = WorkQueue.getCurrent();
    if (queue != null && queue.tryRemove(this))
      execute();
    if (!isDone())
      awaitUninterruptibly(Threads.NO_TIMEOUT);
  }

  public final void quietlyInvoke() {
    execute();
    if (!isDone())
      awaitUninterruptibly(Threads.NO_TIMEOUT);
  }

  public final boolean quietlyJoin(long timeout, TimeUnit unit) throws InterruptedException {
    return awaitInterruptibly(Parking.toTimeout(timeout, unit));
  }

  public final boolean quietlyJoinUninterruptibly(long timeout, TimeUnit unit) {
    long nanoseconds = Parking.toTimeout(timeout, unit);
    if (!isDone())
      awaitUninterruptibly(nanoseconds);
    return isDone();
  }

  public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) {
    Objects.requireNonNull(first);
    second.fork();
    first.quietlyInvoke();
    if (first.isCompletedAbnormally())
      second.cancel(false);
    first.checkNormal();
    second.quietlyJoin();
    second.checkNormal();
  }

  public static void invokeAll(ForkJoinTask<?>... tasks) {
    int joinedCount = 0;
    try {
      for (int i = tasks.length - 1; i > 0; i--)
        tasks[i].fork();
      for (; joinedCount < tasks.length; joinedCount++) {
        if (joinedCount == 0)
          tasks[0].execute();
        tasks[joinedCount].quietlyJoin();
        tasks[joinedCount].checkNormal();
      }
    } finally {
      for (int i = joinedCount + 1; i < tasks.length; i++)
        if (tasks[i] != null)
          tasks[i].cancel(false);
    }
  }

  public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
    invokeAll(tasks.toArray(new ForkJoinTask<?>[0]));
    return tasks;
  }

  public boolean cancel(boolean mayInterruptIfRunning) {
    return trySetDone(CANCELLED) || isCancelled();
  }

  public final boolean isDone() { return status < 0; }

  public final boolean isCancelled() { return (status & CANCELLED) != 0; }

  public final boolean isCompletedAbnormally() { return (status & (CANCELLED | FAILED)) != 0; }

  public final boolean isCompletedNormally() { return (status & ~TAG) == DONE; }

  public State state() {
    return !isDone()          ? State.RUNNING
    : isCancelled()           ? State.CANCELLED
    : isCompletedAbnormally() ? State.FAILED
                              : State.SUCCESS;
  }

  public V resultNow() { return isCompletedNormally() ? getRawResult() : Future.super.resultNow(); }

  public Throwable exceptionNow() {
    return (status & FAILED) != 0 ? getException() : Future.super.exceptionNow();
  }

  @OutOfLine
  public final Throwable getException() {
    if (!isCompletedAbnormally())
      return null;
    if (isCancelled())
      return new CancellationException();
    return details.thrower == Thread.currentThread() ? details.exception
                                                     : wrapInSameClass(details.exception);
  }

  /**
   * Adds the calling thread's stack trace to another thread's exception. Doing so for every class
   * would link reflection into each program.
   */
  @Cold
  private static Throwable wrapInSameClass(Throwable cause) {
    Class<?> type = cause.getClass();
    return type == RuntimeException.class         ? new RuntimeException(cause)
    : type == IllegalStateException.class         ? new IllegalStateException(cause)
    : type == IllegalArgumentException.class      ? new IllegalArgumentException(cause)
    : type == UnsupportedOperationException.class ? new UnsupportedOperationException(cause)
    : type == Exception.class                     ? new Exception(cause)
    : type == IOException.class                   ? new IOException(cause)
    : type == Error.class                         ? new Error(cause)
    : type == ArithmeticException.class           ? new ArithmeticException().initCause(cause)
    : type == NullPointerException.class          ? new NullPointerException().initCause(cause)
                                                  : cause;
  }

  public void completeExceptionally(Throwable exception) {
    fail(exception instanceof RuntimeException || exception instanceof Error
             ? exception
             : new RuntimeException(exception));
  }

  public void complete(V value) {
    try {
      setRawResult(value);
    } catch (Throwable exception) {
      fail(exception);
    }
    quietlyComplete();
  }

  public final void quietlyComplete() { trySetDone(0); }

  public final V get() throws InterruptedException, ExecutionException {
    awaitInterruptibly(Threads.NO_TIMEOUT);
    if (isCancelled())
      throw new CancellationException();
    if (isCompletedAbnormally())
      throw new ExecutionException(getException());
    return getRawResult();
  }

  public final V get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    if (!quietlyJoin(timeout, unit))
      throw new TimeoutException();
    return get();
  }

  public void reinitialize() {
    details = null;
    status &= TAG;
  }

  public static void helpQuiesce() { getPoolOrCommon().helpQuiesce(Threads.NO_TIMEOUT, false); }

  private static ForkJoinPool getPoolOrCommon() {
    return inForkJoinPool() ? getPool() : ForkJoinPool.commonPool();
  }

  public static ForkJoinPool getPool() {
    WorkQueue worker = WorkQueue.getCurrentWorker();
    return worker == null ? null : worker.pool;
  }

  public static boolean inForkJoinPool() { return WorkQueue.getCurrentWorker() != null; }

  public boolean tryUnfork() {
    WorkQueue queue = WorkQueue.getCurrent();
    return queue != null && queue.tryPop(this);
  }

  public static int getQueuedTaskCount() {
    WorkQueue queue = WorkQueue.getCurrent();
    return queue == null ? 0 : queue.size();
  }

  public static int getSurplusQueuedTaskCount() {
    WorkQueue worker = WorkQueue.getCurrentWorker();
    return worker == null ? 0 : worker.size() - worker.pool.getIdlePerActiveCount();
  }

  protected static ForkJoinTask<?> peekNextLocalTask() {
    WorkQueue queue = WorkQueue.getCurrent();
    return queue == null ? null : queue.peek();
  }

  protected static ForkJoinTask<?> pollNextLocalTask() {
    WorkQueue worker = WorkQueue.getCurrentWorker();
    return worker == null ? null : worker.poll();
  }

  protected static ForkJoinTask<?> pollTask() {
    ForkJoinTask<?> task = pollNextLocalTask();
    return task != null || !inForkJoinPool() ? task : getPool().stealAny(0);
  }

  protected static ForkJoinTask<?> pollSubmission() {
    return inForkJoinPool() ? getPool().pollSubmission() : null;
  }

  public final short getForkJoinTaskTag() { return (short)status; }

  public final short setForkJoinTaskTag(short newValue) {
    while (true) {
      short old = getForkJoinTaskTag();
      if (compareAndSetForkJoinTaskTag(old, newValue))
        return old;
    }
  }

  public final boolean compareAndSetForkJoinTaskTag(short expected, short update) {
    for (int old; (short)(old = status) == expected;)
      if (Atomic.compareAndSet(status, old, old & ~TAG | update & TAG))
        return true;
    return false;
  }

  public static ForkJoinTask<?> adapt(Runnable runnable) { return adapt(runnable, null); }

  public static <T> ForkJoinTask<T> adapt(Runnable runnable, T result) {
    return adapt(new CallableRunnable<>(runnable, result));
  }

  public static <T> ForkJoinTask<T> adapt(Callable<? extends T> callable) {
    return new AdaptedTask<>(callable, false);
  }

  public static ForkJoinTask<?> adaptInterruptible(Runnable runnable) {
    return adaptInterruptible(runnable, null);
  }

  public static <T> ForkJoinTask<T> adaptInterruptible(Runnable runnable, T result) {
    return adaptInterruptible(new CallableRunnable<>(runnable, result));
  }

  public static <T> ForkJoinTask<T> adaptInterruptible(Callable<? extends T> callable) {
    return new AdaptedTask<>(callable, true);
  }
}
