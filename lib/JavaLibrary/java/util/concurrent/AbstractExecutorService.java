package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import mincc.Threads;
import mincc.concurrent.Parking;

/** Implements the submission methods of an executor service with {@code execute}. */
public abstract class AbstractExecutorService implements ExecutorService {
  /** Selects the first task of an invokeAny that succeeds, or else the last that fails. */
  private static final class Selection<T> implements Consumer<Future<T>> {
    final FutureTask<Future<T>> selected = new FutureTask<>(() -> null);
    private int remainingCount;

    Selection(int taskCount) { remainingCount = taskCount; }

    public synchronized void accept(Future<T> future) {
      if (--remainingCount == 0 || future.state() == Future.State.SUCCESS)
        selected.set(future);
    }
  }

  public AbstractExecutorService() {}

  protected <T> RunnableFuture<T> newTaskFor(Runnable runnable, T value) {
    return new FutureTask<>(runnable, value);
  }

  protected <T> RunnableFuture<T> newTaskFor(Callable<T> callable) {
    return new FutureTask<>(callable);
  }

  /** Creates a task of invokeAll. */
  <T> RunnableFuture<T> createInvokedTask(Callable<T> callable) { return newTaskFor(callable); }

  String getEmptyTasksMessage() { return "tasks is empty"; }

  /** Submits a task of invokeAny. */
  <T> Future<T> submitCandidate(Callable<T> callable, Consumer<Future<T>> onDone) {
    RunnableFuture<T> future = newTaskFor(callable);
    execute(new ObservedTask<>(future, onDone));
    return future;
  }

  public Future<?> submit(Runnable task) {
    return executeFuture(newTaskFor(Objects.requireNonNull(task, "task"), null));
  }

  public <T> Future<T> submit(Runnable task, T result) {
    return executeFuture(newTaskFor(Objects.requireNonNull(task, "task"), result));
  }

  public <T> Future<T> submit(Callable<T> task) {
    return executeFuture(newTaskFor(Objects.requireNonNull(task, "task")));
  }

  private <T> Future<T> executeFuture(RunnableFuture<T> future) {
    execute(future);
    return future;
  }

  public <T> T invokeAny(Collection<? extends Callable<T>> tasks)
      throws InterruptedException, ExecutionException {
    return getSelectedResult(selectAny(tasks, Threads.NO_TIMEOUT));
  }

  public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    Future<T> selected =
        selectAny(tasks, Parking.toTimeout(timeout, Objects.requireNonNull(unit, "unit")));
    if (selected == null)
      throw new TimeoutException();
    return getSelectedResult(selected);
  }

  private static <T> T getSelectedResult(Future<T> selected)
      throws InterruptedException, ExecutionException {
    try {
      return selected.get();
    } catch (CancellationException cancellation) {
      throw new ExecutionException(cancellation);
    }
  }

  /** Returns null after the timeout. */
  private <T> Future<T> selectAny(Collection<? extends Callable<T>> tasks, long timeout)
      throws InterruptedException {
    long startTime = System.nanoTime();
    List<Callable<T>> callables = new ArrayList<>(Objects.requireNonNull(tasks, "tasks"));
    if (callables.isEmpty())
      throw new IllegalArgumentException(getEmptyTasksMessage());
    for (Callable<T> callable : callables)
      Objects.requireNonNull(callable, "task");
    Selection<T> selection = new Selection<>(callables.size());
    List<Future<T>> futures = new ArrayList<>(callables.size());
    try {
      for (int i = 0; i < callables.size() && !selection.selected.isDone(); i++)
        futures.add(submitCandidate(callables.get(i), selection));
      return awaitSelection(selection.selected, Parking.getRemaining(timeout, startTime))
          ? selection.selected.resultNow()
          : null;
    } finally {
      cancelAll(futures);
    }
  }

  /** Returns false after the timeout. */
  boolean awaitSelection(FutureTask<?> selected, long timeout) throws InterruptedException {
    return selected.await(timeout);
  }

  public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
      throws InterruptedException {
    return runAll(tasks, Threads.NO_TIMEOUT);
  }

  public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout,
                                       TimeUnit unit) throws InterruptedException {
    return runAll(tasks, Parking.toTimeout(timeout, Objects.requireNonNull(unit, "unit")));
  }

  private <T> List<Future<T>> runAll(Collection<? extends Callable<T>> tasks, long timeout)
      throws InterruptedException {
    long startTime = System.nanoTime();
    List<Future<T>> futures = new ArrayList<>(Objects.requireNonNull(tasks, "tasks").size());
    int doneCount = 0;
    try {
      for (Callable<T> task : tasks)
        futures.add(createInvokedTask(task));
      for (Future<T> future : futures) {
        if (Parking.getRemaining(timeout, startTime) == 0)
          return futures;
        execute((Runnable)future);
      }
      while (doneCount < futures.size() &&
             awaitDone(futures.get(doneCount), Parking.getRemaining(timeout, startTime)))
        doneCount++;
      return futures;
    } finally {
      if (doneCount < futures.size())
        cancelAll(futures);
    }
  }

  /** Returns false after the timeout. */
  private static boolean awaitDone(Future<?> future, long timeout) throws InterruptedException {
    if (future.isDone())
      return true;
    try {
      if (timeout < 0)
        future.get();
      else
        future.get(timeout, TimeUnit.NANOSECONDS);
      return true;
    } catch (CancellationException | ExecutionException failure) {
      return true;
    } catch (TimeoutException expired) {
      return false;
    }
  }

  static void cancelAll(List<? extends Future<?>> futures) {
    for (Future<?> future : futures)
      future.cancel(true);
  }
}
