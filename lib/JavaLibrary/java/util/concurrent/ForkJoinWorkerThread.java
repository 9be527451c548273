package java.util.concurrent;

/** A thread of a {@link ForkJoinPool}. */
public class ForkJoinWorkerThread extends Thread {
  private final ForkJoinPool pool;
  /** Null until the thread runs. */
  private volatile WorkQueue queue;

  protected ForkJoinWorkerThread(ForkJoinPool pool) { this(null, pool, true); }

  protected ForkJoinWorkerThread(ThreadGroup group, ForkJoinPool pool,
                                 boolean preserveThreadLocals) {
    super(group, null, pool.createWorkerName(), 0, preserveThreadLocals);
    this.pool = pool;
    super.setDaemon(true);
    if (pool.handler != null)
      super.setUncaughtExceptionHandler(pool.handler);
  }

  public ForkJoinPool getPool() { return pool; }

  public int getPoolIndex() { return queue == null ? 0 : queue.index; }

  public int getQueuedTaskCount() { return queue == null ? 0 : queue.size(); }

  protected void onStart() {}

  protected void onTermination(Throwable exception) {}

  @Override
  public void run() {
    // The thread allocates its own queue, so that two queues do not share a cache line.
    queue = pool.register(new WorkQueue(pool, this, true));
    Throwable failure = null;
    try {
      onStart();
      pool.runWorker(queue);
    } catch (Throwable thrown) {
      failure = thrown;
    }
    try {
      onTermination(failure);
    } catch (Throwable thrown) {
      if (failure == null)
        failure = thrown;
    }
    pool.deregister(queue);
    if (failure != null)
      ForkJoinTask.throwUnchecked(failure);
  }
}
