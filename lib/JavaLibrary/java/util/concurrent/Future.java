package java.util.concurrent;

/** The result of a task that may not have finished. */
public interface Future<V> {
  enum State { RUNNING, SUCCESS, FAILED, CANCELLED }

  boolean cancel(boolean mayInterrupt);

  boolean isCancelled();

  boolean isDone();

  V get() throws InterruptedException, ExecutionException;

  V get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException;

  default V resultNow() {
    if (!isDone())
      throw new IllegalStateException("Task has not completed");
    try {
      return getUninterruptibly();
    } catch (ExecutionException failure) {
      throw new IllegalStateException("Task completed with exception");
    } catch (CancellationException failure) {
      throw new IllegalStateException("Task was cancelled");
    }
  }

  default Throwable exceptionNow() {
    if (!isDone() || isCancelled())
      throw new IllegalStateException(isDone() ? "Task was cancelled" : "Task has not completed");
    try {
      getUninterruptibly();
    } catch (ExecutionException failure) {
      return failure.getCause();
    }
    throw new IllegalStateException("Task completed with a result");
  }

  default State state() {
    if (!isDone() || isCancelled())
      return isDone() ? State.CANCELLED : State.RUNNING;
    try {
      getUninterruptibly();
      return State.SUCCESS;
    } catch (ExecutionException failure) {
      return State.FAILED;
    }
  }

  private V getUninterruptibly() throws ExecutionException {
    try {
      return get();
    } catch (InterruptedException interruption) {
      try {
        return getUninterruptibly();
      } finally {
        Thread.currentThread().interrupt();
      }
    }
  }
}
