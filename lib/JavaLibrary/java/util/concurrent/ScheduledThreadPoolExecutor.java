package java.util.concurrent;

import java.util.Objects;
import mincc.Atomic;

/** A thread pool that runs tasks after a delay, or periodically. */
public class ScheduledThreadPoolExecutor
    extends ThreadPoolExecutor implements ScheduledExecutorService {
  private static final long KEEP_ALIVE_MILLISECONDS = 10;

  final class ScheduledFutureTask<V> extends FutureTask<V> implements RunnableScheduledFuture<V> {
    private final Schedule schedule;
    /** Orders the tasks that are due at the same time. */
    private final long sequenceNumber = Atomic.getAndAdd(scheduledCount, 1L);
    /** The result of decorateTask, which is what the queue holds. */
    private RunnableScheduledFuture<V> decorated;
    /** See {@link DelayedWorkQueue}. */
    int heapIndex = -1;

    ScheduledFutureTask(Callable<V> callable, Schedule schedule) {
      super(callable);
      this.schedule = schedule;
    }

    public long getDelay(TimeUnit unit) { return schedule.getDelay(unit); }

    public int compareTo(Delayed other) {
      if (!(other instanceof ScheduledFutureTask<?> task))
        return schedule.compareTo(other);
      int order = schedule.compareTo(task.schedule);
      return order != 0 ? order : Long.compare(sequenceNumber, task.sequenceNumber);
    }

    public boolean isPeriodic() { return schedule.isPeriodic(); }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
      boolean isCancelled = super.cancel(mayInterruptIfRunning);
      if (isCancelled && removesOnCancel)
        remove(this);
      return isCancelled;
    }

    @Override
    public void run() {
      if (!mayRun(this)) {
        cancel(false);
      } else if (!isPeriodic()) {
        super.run();
      } else if (runAndReset()) {
        schedule.advance();
        enqueue(decorated);
      }
    }
  }

  private volatile long scheduledCount;
  private volatile boolean continuesPeriodicTasks;
  private volatile boolean executesDelayedTasks = true;
  private volatile boolean removesOnCancel;

  public ScheduledThreadPoolExecutor(int corePoolSize) { this(corePoolSize, new AbortPolicy()); }

  public ScheduledThreadPoolExecutor(int corePoolSize, ThreadFactory threadFactory) {
    this(corePoolSize, threadFactory, new AbortPolicy());
  }

  public ScheduledThreadPoolExecutor(int corePoolSize, RejectedExecutionHandler handler) {
    this(corePoolSize, Executors.defaultThreadFactory(), handler);
  }

  public ScheduledThreadPoolExecutor(int corePoolSize, ThreadFactory threadFactory,
                                     RejectedExecutionHandler handler) {
    super(corePoolSize, Integer.MAX_VALUE, KEEP_ALIVE_MILLISECONDS, TimeUnit.MILLISECONDS,
          new DelayedWorkQueue(), threadFactory, handler);
  }

  protected <V> RunnableScheduledFuture<V> decorateTask(Runnable runnable,
                                                        RunnableScheduledFuture<V> task) {
    return task;
  }

  protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> callable,
                                                        RunnableScheduledFuture<V> task) {
    return task;
  }

  private boolean mayRun(RunnableScheduledFuture<?> task) {
    return !isShutdown() ||
        (!isStopping() &&
         (task.isPeriodic() ? continuesPeriodicTasks
                            : executesDelayedTasks || task.getDelay(TimeUnit.NANOSECONDS) <= 0));
  }

  /** Queues {@code task}, or cancels it if the pool's state does not allow it to run. */
  private void enqueue(RunnableScheduledFuture<?> task) {
    if (mayRun(task)) {
      super.getQueue().add(task);
      if (mayRun(task) || !remove(task)) {
        ensureWorker();
        return;
      }
    }
    task.cancel(false);
  }

  private <V> ScheduledFuture<V> accept(RunnableScheduledFuture<V> task) {
    if (isShutdown())
      reject(task);
    else
      enqueue(task);
    return task;
  }

  private ScheduledFuture<?> schedule(Runnable command, Schedule schedule) {
    Objects.requireNonNull(command, "command");
    var task = new ScheduledFutureTask<Void>(new CallableRunnable<>(command, null), schedule);
    task.decorated = decorateTask(command, task);
    return accept(task.decorated);
  }

  public ScheduledFuture<?> schedule(Runnable command, long delay, TimeUnit unit) {
    return schedule(command, new Schedule(delay, unit));
  }

  public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) {
    Objects.requireNonNull(callable, "callable");
    return accept(
        decorateTask(callable, new ScheduledFutureTask<>(callable, new Schedule(delay, unit))));
  }

  public ScheduledFuture<?> scheduleAtFixedRate(Runnable command, long initialDelay, long period,
                                                TimeUnit unit) {
    return schedule(command, new Schedule(initialDelay, period, unit, true));
  }

  public ScheduledFuture<?> scheduleWithFixedDelay(Runnable command, long initialDelay, long delay,
                                                   TimeUnit unit) {
    return schedule(command, new Schedule(initialDelay, delay, unit, false));
  }

  public void execute(Runnable command) { schedule(command, 0, TimeUnit.NANOSECONDS); }

  public Future<?> submit(Runnable task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }

  public <T> Future<T> submit(Runnable task, T result) {
    return schedule(new CallableRunnable<>(task, result), 0, TimeUnit.NANOSECONDS);
  }

  public <T> Future<T> submit(Callable<T> task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }

  @Override
  final void onShutdown() {
    BlockingQueue<Runnable> queue = super.getQueue();
    for (Object element : queue.toArray())
      if (element instanceof RunnableScheduledFuture<?> task &&
          (task.isCancelled() || !mayRun(task)) && queue.remove(task))
        task.cancel(false);
  }

  private void applyShutdownPolicies() {
    if (!isShutdown())
      return;
    onShutdown();
    tryTerminate();
  }

  public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean value) {
    continuesPeriodicTasks = value;
    applyShutdownPolicies();
  }

  public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() {
    return continuesPeriodicTasks;
  }

  public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean value) {
    executesDelayedTasks = value;
    applyShutdownPolicies();
  }

  public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() {
    return executesDelayedTasks;
  }

  public void setRemoveOnCancelPolicy(boolean value) { removesOnCancel = value; }

  public boolean getRemoveOnCancelPolicy() { return removesOnCancel; }
}
