package java.util.concurrent;

/** Handles the tasks that a {@link ThreadPoolExecutor} cannot accept. */
public interface RejectedExecutionHandler {
  void rejectedExecution(Runnable task, ThreadPoolExecutor executor);
}
