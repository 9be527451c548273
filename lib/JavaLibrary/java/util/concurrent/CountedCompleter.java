package java.util.concurrent;

import mincc.Atomic;

/** A fork/join task that completes when its count of pending subtasks is exhausted. */
public abstract class CountedCompleter<T> extends ForkJoinTask<T> {
  private final CountedCompleter<?> completer;
  private volatile int pendingCount;

  protected CountedCompleter(CountedCompleter<?> completer, int initialPendingCount) {
    this.completer = completer;
    Atomic.setRelease(pendingCount, initialPendingCount);
  }

  protected CountedCompleter(CountedCompleter<?> completer) { this.completer = completer; }

  protected CountedCompleter() { this(null); }

  public abstract void compute();

  public void onCompletion(CountedCompleter<?> caller) {}

  public boolean onExceptionalCompletion(Throwable exception, CountedCompleter<?> caller) {
    return true;
  }

  public final CountedCompleter<?> getCompleter() { return completer; }

  public final int getPendingCount() { return pendingCount; }

  public final void setPendingCount(int count) { pendingCount = count; }

  public final void addToPendingCount(int delta) { Atomic.getAndAdd(pendingCount, delta); }

  public final boolean compareAndSetPendingCount(int expected, int count) {
    return Atomic.compareAndSet(pendingCount, expected, count);
  }

  public final int decrementPendingCountUnlessZero() {
    while (true) {
      int count = pendingCount;
      if (count == 0 || compareAndSetPendingCount(count, count - 1))
        return count;
    }
  }

  public final CountedCompleter<?> getRoot() {
    CountedCompleter<?> root = this;
    while (root.completer != null)
      root = root.completer;
    return root;
  }

  public final void tryComplete() {
    CountedCompleter<?> caller = this;
    for (CountedCompleter<?> task = firstComplete(); task != null; task = task.nextComplete()) {
      task.onCompletion(caller);
      caller = task;
    }
  }

  public final void propagateCompletion() {
    CountedCompleter<?> task = firstComplete();
    while (task != null)
      task = task.nextComplete();
  }

  public void complete(T rawResult) {
    setRawResult(rawResult);
    onCompletion(this);
    quietlyComplete();
    if (completer != null)
      completer.tryComplete();
  }

  public final CountedCompleter<?> firstComplete() {
    return decrementPendingCountUnlessZero() == 0 ? this : null;
  }

  public final CountedCompleter<?> nextComplete() {
    if (completer != null)
      return completer.firstComplete();
    quietlyComplete();
    return null;
  }

  public final void quietlyCompleteRoot() { getRoot().quietlyComplete(); }

  public final void helpComplete(int maxTasks) {
    WorkQueue queue = WorkQueue.getOrCreateCurrent();
    while (maxTasks > 0 && !isDone() && runSubtask(queue))
      maxTasks--;
  }

  protected final boolean exec() {
    compute();
    return false;
  }

  public T getRawResult() { return null; }

  protected void setRawResult(T value) {}

  /** Runs a queued task that has this one among its completers. */
  @Override
  final boolean runSubtask(WorkQueue queue) {
    ForkJoinTask<?> task = queue.peekTop();
    if (isCompleterOf(task) && queue.tryPop(task)) {
      task.execute();
      return true;
    }
    for (WorkQueue victim : queue.pool.queues)
      if (victim != null && isCompleterOf(task = victim.peekBase()) && victim.trySteal(task)) {
        task.executeStolen(queue);
        return true;
      }
    return false;
  }

  private boolean isCompleterOf(ForkJoinTask<?> task) {
    CountedCompleter<?> ancestor = task instanceof CountedCompleter<?> counted ? counted : null;
    while (ancestor != null && ancestor != this)
      ancestor = ancestor.completer;
    return ancestor != null;
  }

  @Override
  final boolean hasSubtasksInAnyQueue() {
    return true;
  }

  @Override
  final void propagateException(Throwable exception) {
    CountedCompleter<?> caller = this, task = this;
    while (task.onExceptionalCompletion(exception, caller) && task.completer != null &&
           task.completer.trySetException(exception)) {
      caller = task;
      task = task.completer;
    }
  }
}
