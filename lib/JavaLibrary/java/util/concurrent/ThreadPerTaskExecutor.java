package java.util.concurrent;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import mincc.concurrent.Parking;

/** An executor service that starts a thread for each task. */
final class ThreadPerTaskExecutor extends AbstractExecutorService {
  private final ThreadFactory factory;
  /** The threads whose tasks have not finished. Its monitor guards it. */
  private final Set<Thread> threads = new HashSet<>();
  private final CompletionSignal termination = new CompletionSignal();
  private volatile boolean isShutdown;

  ThreadPerTaskExecutor(ThreadFactory factory) { this.factory = Objects.requireNonNull(factory); }

  public void execute(Runnable task) {
    Objects.requireNonNull(task);
    Thread thread = isShutdown ? null : factory.newThread(() -> {
      try {
        task.run();
      } finally {
        remove(Thread.currentThread());
      }
    });
    synchronized (threads) {
      if (thread == null || isShutdown)
        throw new RejectedExecutionException();
      threads.add(thread);
    }
    try {
      thread.start();
    } catch (Throwable failure) {
      remove(thread);
      throw failure;
    }
  }

  @Override
  String getEmptyTasksMessage() {
    return "'tasks' is empty";
  }

  private void remove(Thread thread) {
    synchronized (threads) { threads.remove(thread); }
    if (isTerminated())
      termination.set();
  }

  public void shutdown() {
    isShutdown = true;
    if (isTerminated())
      termination.set();
  }

  public List<Runnable> shutdownNow() {
    shutdown();
    synchronized (threads) { threads.forEach(Thread::interrupt); }
    return List.of();
  }

  public boolean isShutdown() { return isShutdown; }

  public boolean isTerminated() {
    if (!isShutdown)
      return false;
    synchronized (threads) { return threads.isEmpty(); }
  }

  public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
    termination.await(Parking.toTimeout(timeout, unit));
    return isTerminated();
  }
}
