package java.util.concurrent;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Submits the delayed tasks of a {@link ForkJoinPool} when they are due, from a daemon thread. */
final class DelayScheduler {
  private final ForkJoinPool pool;
  private final ScheduledThreadPoolExecutor timer;
  /** The tasks that are not done, and either not yet due or periodic. The monitor guards it. */
  private final Set<DelayedTask<?>> tasks = new HashSet<>();
  private volatile int taskCount;
  private volatile boolean cancelsOnShutdown;

  private final class DelayedTask<V> extends AdaptedTask<V> implements ScheduledFuture<V> {
    final Schedule schedule;
    volatile Future<?> timerEntry;

    DelayedTask(Callable<V> callable, Schedule schedule) {
      super(callable, true);
      this.schedule = schedule;
      enableOnDone();
    }

    void startTimer() {
      timerEntry = runAfter(this::submit, getDelay(TimeUnit.NANOSECONDS), TimeUnit.NANOSECONDS);
      if (isDone())
        timerEntry.cancel(false);
    }

    private void submit() {
      pool.submitDelayed(this);
      if (!schedule.isPeriodic())
        remove(this);
    }

    @Override
    protected boolean exec() {
      boolean isCompleted = super.exec();
      if (!isCompleted || !schedule.isPeriodic())
        return isCompleted;
      schedule.advance();
      startTimer();
      return false;
    }

    @Override
    void onDone() {
      if (timerEntry != null)
        timerEntry.cancel(false);
      remove(this);
    }

    public long getDelay(TimeUnit unit) { return schedule.getDelay(unit); }

    public int compareTo(Delayed other) {
      return other instanceof DelayedTask<?> task ? schedule.compareTo(task.schedule)
                                                  : schedule.compareTo(other);
    }
  }

  DelayScheduler(ForkJoinPool pool) {
    this.pool = pool;
    timer = new ScheduledThreadPoolExecutor(1, worker -> {
      Thread thread = new Thread(worker, pool.name + "-delayScheduler");
      thread.setDaemon(true);
      return thread;
    });
    timer.setRemoveOnCancelPolicy(true);
  }

  int getTaskCount() { return taskCount; }

  void stop() { timer.shutdownNow(); }

  /** Runs {@code action} on the scheduler's own thread. */
  Future<?> runAfter(Runnable action, long delay, TimeUnit unit) {
    return timer.schedule(action, delay, unit);
  }

  <V> ScheduledFuture<V> schedule(Callable<V> callable, Schedule schedule) {
    DelayedTask<V> task = new DelayedTask<>(callable, schedule);
    synchronized (this) {
      tasks.add(task);
      taskCount = tasks.size();
    }
    if (pool.isShutdown()) {
      remove(task);
      throw new RejectedExecutionException();
    }
    task.startTimer();
    return task;
  }

  <V> ForkJoinTask<V> createWithTimeout(Callable<V> callable, long timeout, TimeUnit unit,
                                        Consumer<? super ForkJoinTask<V>> timeoutAction) {
    var task = new AdaptedTask<V>(callable, true) {
      Future<?> timeoutTask;

      @Override
      void onDone() {
        if (timeoutTask != null)
          timeoutTask.cancel(false);
      }
    };
    task.enableOnDone();
    task.timeoutTask = runAfter(() -> {
      if (timeoutAction == null) {
        task.cancel(true);
      } else if (!task.isDone()) {
        timeoutAction.accept(task);
        task.interruptRunner();
      }
    }, timeout, unit);
    return task;
  }

  private void remove(DelayedTask<?> task) {
    synchronized (this) {
      tasks.remove(task);
      taskCount = tasks.size();
    }
    pool.tryTerminate();
  }

  void cancelDelayedTasksOnShutdown() {
    cancelsOnShutdown = true;
    if (pool.isShutdown())
      cancelOnShutdown();
  }

  /** Cancels the tasks that must not run in the pool's current state. */
  void cancelOnShutdown() {
    List<DelayedTask<?>> snapshot;
    synchronized (this) { snapshot = new ArrayList<>(tasks); }
    for (DelayedTask<?> task : snapshot)
      if (cancelsOnShutdown || pool.isStopping() || task.schedule.isPeriodic())
        task.cancel(false);
  }
}
