package java.util.concurrent;

import java.util.Objects;
import mincc.ShownAs;

/** A runnable and its result as a callable. */
@ShownAs("java.util.concurrent.Executors$RunnableAdapter")
final class CallableRunnable<T> implements Callable<T> {
  private final Runnable task;
  private final T result;

  CallableRunnable(Runnable task, T result) {
    this.task = Objects.requireNonNull(task, "task");
    this.result = result;
  }

  static Object unwrap(Callable<?> callable) {
    return callable instanceof CallableRunnable<?> adapter ? adapter.task : callable;
  }

  public T call() {
    task.run();
    return result;
  }

  @Override
  public String toString() {
    return super.toString() + "[Wrapped task = " + task + "]";
  }
}
