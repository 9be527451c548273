package java.util.concurrent;

import java.util.Collection;
import java.util.List;

/** An executor that returns futures, and that can be shut down. */
public interface ExecutorService extends Executor, AutoCloseable {
  void shutdown();

  List<Runnable> shutdownNow();

  boolean isShutdown();

  boolean isTerminated();

  boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException;

  <T> Future<T> submit(Callable<T> task);

  <T> Future<T> submit(Runnable task, T result);

  Future<?> submit(Runnable task);

  <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
      throws InterruptedException;

  <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout,
                                TimeUnit unit) throws InterruptedException;

  <T> T invokeAny(Collection<? extends Callable<T>> tasks)
      throws InterruptedException, ExecutionException;

  <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException;

  default void close() {
    if (isTerminated())
      return;
    shutdown();
    boolean wasInterrupted = false;
    for (boolean isTerminated = false; !isTerminated;) {
      try {
        isTerminated = awaitTermination(1, TimeUnit.DAYS);
      } catch (InterruptedException interruption) {
        if (!wasInterrupted)
          shutdownNow();
        wasInterrupted = true;
      }
    }
    if (wasInterrupted)
      Thread.currentThread().interrupt();
  }
}
