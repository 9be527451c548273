package java.util.concurrent;

import java.util.Objects;

/** A completion service that runs its tasks on an executor. */
public class ExecutorCompletionService<V> implements CompletionService<V> {
  private final Executor executor;
  private final BlockingQueue<Future<V>> completed;

  public ExecutorCompletionService(Executor executor) {
    this(executor, new LinkedBlockingQueue<>());
  }

  public ExecutorCompletionService(Executor executor, BlockingQueue<Future<V>> completionQueue) {
    this.executor = Objects.requireNonNull(executor);
    completed = Objects.requireNonNull(completionQueue);
  }

  public Future<V> submit(Callable<V> task) {
    Objects.requireNonNull(task);
    return execute(executor instanceof AbstractExecutorService service ? service.newTaskFor(task)
                                                                       : new FutureTask<>(task));
  }

  public Future<V> submit(Runnable task, V result) {
    Objects.requireNonNull(task);
    return execute(executor instanceof AbstractExecutorService service
                       ? service.newTaskFor(task, result)
                       : new FutureTask<>(task, result));
  }

  private Future<V> execute(RunnableFuture<V> future) {
    executor.execute(new ObservedTask<>(future, completed::add));
    return future;
  }

  public Future<V> take() throws InterruptedException { return completed.take(); }

  public Future<V> poll() { return completed.poll(); }

  public Future<V> poll(long timeout, TimeUnit unit) throws InterruptedException {
    return completed.poll(timeout, unit);
  }
}
