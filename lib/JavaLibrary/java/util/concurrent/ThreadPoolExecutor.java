package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * A pool of threads that take tasks from a blocking queue. One lock guards the set of workers and
 * the run state; neither queuing a task nor running one takes it.
 */
public class ThreadPoolExecutor extends AbstractExecutorService {
  public static class CallerRunsPolicy implements RejectedExecutionHandler {
    public CallerRunsPolicy() {}

    public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
      if (!executor.isShutdown())
        task.run();
    }
  }

  public static class AbortPolicy implements RejectedExecutionHandler {
    public AbortPolicy() {}

    public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
      throw new RejectedExecutionException("Task " + task + " rejected from " + executor);
    }
  }

  public static class DiscardPolicy implements RejectedExecutionHandler {
    public DiscardPolicy() {}

    public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {}
  }

  public static class DiscardOldestPolicy implements RejectedExecutionHandler {
    public DiscardOldestPolicy() {}

    public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
      if (executor.isShutdown())
        return;
      executor.getQueue().poll();
      executor.execute(task);
    }
  }

  /** The run states. The method {@code terminated} runs in TIDYING. */
  private static final int RUNNING = 0, SHUTDOWN = 1, STOPPING = 2, TIDYING = 3, TERMINATED = 4;

  private final class Worker implements Runnable {
    /** True while the worker runs a task, or while another thread interrupts it for being idle. */
    volatile boolean isBusy;
    volatile long completedCount;
    Thread thread;
    Runnable firstTask;
    /** The index in the list of workers. */
    int index;

    public void run() { runWorker(this); }

    void interruptIfIdle() {
      if (!Atomic.compareAndSet(isBusy, false, true))
        return;
      try {
        thread.interrupt();
      } finally {
        isBusy = false;
      }
    }
  }

  private final BlockingQueue<Runnable> queue;
  private final Object lock = new Object();
  private final List<Worker> workers = new ArrayList<>();
  private final CompletionSignal termination = new CompletionSignal();
  private volatile int runState;
  /** Includes the workers that are being started, but not those that have decided to exit. */
  private volatile int workerCount;
  private int largestPoolSize;
  /** The number of the tasks that workers which have exited completed. */
  private long retiredTaskCount;

  private volatile int corePoolSize, maximumPoolSize;
  private volatile long keepAliveNanoseconds;
  private volatile boolean allowsCoreTimeout;
  private volatile ThreadFactory threadFactory;
  private volatile RejectedExecutionHandler handler;

  public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime,
                            TimeUnit unit, BlockingQueue<Runnable> workQueue) {
    this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, new AbortPolicy());
  }

  public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime,
                            TimeUnit unit, BlockingQueue<Runnable> workQueue,
                            ThreadFactory threadFactory) {
    this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, threadFactory,
         new AbortPolicy());
  }

  public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime,
                            TimeUnit unit, BlockingQueue<Runnable> workQueue,
                            RejectedExecutionHandler handler) {
    this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue,
         Executors.defaultThreadFactory(), handler);
  }

  public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime,
                            TimeUnit unit, BlockingQueue<Runnable> workQueue,
                            ThreadFactory threadFactory, RejectedExecutionHandler handler) {
    checkSizes(corePoolSize, maximumPoolSize,
               "maximumPoolSize must be greater than or equal to corePoolSize");
    checkArgument(keepAliveTime >= 0, "keepAliveTime must be non-negative");
    this.corePoolSize = corePoolSize;
    this.maximumPoolSize = maximumPoolSize;
    keepAliveNanoseconds = Objects.requireNonNull(unit, "unit").toNanos(keepAliveTime);
    queue = Objects.requireNonNull(workQueue, "workQueue");
    this.threadFactory = Objects.requireNonNull(threadFactory, "threadFactory");
    this.handler = Objects.requireNonNull(handler, "handler");
  }

  private static void checkSizes(int corePoolSize, int maximumPoolSize, String orderMessage) {
    checkArgument(corePoolSize >= 0, "corePoolSize must be non-negative");
    checkArgument(maximumPoolSize > 0, "maximumPoolSize must be positive");
    checkArgument(maximumPoolSize >= corePoolSize, orderMessage);
  }

  private static void checkArgument(boolean isValid, String message) {
    if (!isValid)
      throw new IllegalArgumentException(message);
  }

  public void execute(Runnable command) {
    Objects.requireNonNull(command, "command");
    if (workerCount < corePoolSize && addWorker(command, corePoolSize))
      return;
    if (runState == RUNNING && queue.offer(command)) {
      // The queue need not order its insertion before these loads.
      Atomic.fullFence();
      if (runState != RUNNING && remove(command))
        reject(command);
      else if (workerCount == 0)
        addWorker(null, 1);
    } else if (!addWorker(command, maximumPoolSize)) {
      reject(command);
    }
  }

  final void reject(Runnable command) { handler.rejectedExecution(command, this); }

  final boolean isStopping() { return runState >= STOPPING; }

  /** Starts a worker if there are fewer than {@code limit}, and the run state allows it. */
  private boolean addWorker(Runnable firstTask, int limit) {
    synchronized (lock) {
      if (workerCount >= limit || isStopping() ||
          (runState == SHUTDOWN && (firstTask != null || queue.isEmpty())))
        return false;
      workerCount++;
    }
    Worker worker = new Worker();
    worker.firstTask = firstTask;
    worker.isBusy = firstTask != null;
    boolean isListed = false, isStarted = false;
    try {
      worker.thread = threadFactory.newThread(worker);
      isListed = worker.thread != null && tryList(worker);
      if (isListed) {
        worker.thread.start();
        isStarted = true;
      }
      return isStarted;
    } finally {
      if (!isStarted) {
        synchronized (lock) {
          if (isListed)
            unlist(worker);
          workerCount--;
        }
        tryTerminate();
      }
    }
  }

  private boolean tryList(Worker worker) {
    synchronized (lock) {
      if (runState > (worker.firstTask == null ? SHUTDOWN : RUNNING))
        return false;
      if (worker.thread.isAlive())
        throw new IllegalThreadStateException();
      worker.index = workers.size();
      workers.add(worker);
      largestPoolSize = Math.max(largestPoolSize, workers.size());
      return true;
    }
  }

  /** The caller holds the lock. */
  private void unlist(Worker worker) {
    Worker last = workers.removeLast();
    if (last != worker) {
      last.index = worker.index;
      workers.set(last.index, last);
    }
    retiredTaskCount += worker.completedCount;
  }

  private void runWorker(Worker worker) {
    boolean hasFailed = true;
    try {
      if (worker.firstTask != null)
        runTask(worker, takeFirstTask(worker));
      while (runNextTask(worker)) {
      }
      hasFailed = false;
    } finally {
      synchronized (lock) {
        unlist(worker);
        if (hasFailed)
          workerCount--;
      }
      tryTerminate();
      addWorker(null, hasFailed ? maximumPoolSize : getRequiredWorkerCount());
    }
  }

  private static Runnable takeFirstTask(Worker worker) {
    Runnable task = worker.firstTask;
    worker.firstTask = null;
    return task;
  }

  private int getRequiredWorkerCount() {
    return Math.max(allowsCoreTimeout ? 0 : corePoolSize, queue.isEmpty() ? 0 : 1);
  }

  /** Returns false if the worker must exit. */
  private boolean runNextTask(Worker worker) {
    Runnable task = takeTask();
    if (task == null)
      return false;
    while (!Atomic.compareAndSet(worker.isBusy, false, true))
      Threads.yieldProcessor();
    runTask(worker, task);
    return true;
  }

  private void runTask(Worker worker, Runnable task) {
    // A task starts interrupted if and only if the pool is stopping.
    Thread.interrupted();
    Thread thread = Thread.currentThread();
    if (isStopping())
      thread.interrupt();
    try {
      beforeExecute(thread, task);
      try {
        task.run();
      } catch (Throwable exception) {
        afterExecute(task, exception);
        throw exception;
      }
      afterExecute(task, null);
    } finally {
      Atomic.setRelease(worker.completedCount, worker.completedCount + 1);
      worker.isBusy = false;
    }
  }

  /** Returns null, and decrements workerCount, if the calling worker must exit. */
  private Runnable takeTask() {
    boolean hasTimedOut = false;
    while (true) {
      if (mustExit(hasTimedOut) && tryExit(hasTimedOut))
        return null;
      try {
        Runnable task =
            mayTimeOut() ? queue.poll(keepAliveNanoseconds, TimeUnit.NANOSECONDS) : queue.take();
        if (task != null)
          return task;
        hasTimedOut = true;
      } catch (InterruptedException reconfiguration) {
        hasTimedOut = false;
      }
    }
  }

  private boolean mayTimeOut() { return allowsCoreTimeout || workerCount > corePoolSize; }

  private boolean mustExit(boolean hasTimedOut) {
    if (runState != RUNNING && (isStopping() || queue.isEmpty()))
      return true;
    return (workerCount > maximumPoolSize || (hasTimedOut && mayTimeOut())) &&
        (workerCount > 1 || queue.isEmpty());
  }

  private boolean tryExit(boolean hasTimedOut) {
    synchronized (lock) {
      if (!mustExit(hasTimedOut))
        return false;
      workerCount--;
      return true;
    }
  }

  private void interruptIdleWorkers() {
    synchronized (lock) {
      for (Worker worker : workers)
        worker.interruptIfIdle();
    }
  }

  /**
   * Terminates the pool if it is shut down and has neither tasks nor workers. If only workers
   * remain, it wakes one, which calls this again as it exits.
   */
  final void tryTerminate() {
    if (runState == RUNNING)
      return;
    synchronized (lock) {
      if (runState >= TIDYING || (runState == SHUTDOWN && !queue.isEmpty()))
        return;
      if (workerCount != 0) {
        if (!workers.isEmpty())
          workers.getLast().interruptIfIdle();
        return;
      }
      runState = TIDYING;
      try {
        terminated();
      } finally {
        runState = TERMINATED;
        termination.set();
      }
    }
  }

  /** Called by shutdown once no task is accepted any more. */
  void onShutdown() {}

  public void shutdown() {
    synchronized (lock) {
      runState = Math.max(runState, SHUTDOWN);
      interruptIdleWorkers();
      onShutdown();
    }
    tryTerminate();
  }

  public List<Runnable> shutdownNow() {
    List<Runnable> pending = new ArrayList<>();
    synchronized (lock) {
      runState = Math.max(runState, STOPPING);
      for (Worker worker : workers)
        worker.thread.interrupt();
      queue.drainTo(pending);
      // A delay queue drains only the tasks that are due.
      for (Object task : queue.toArray())
        if (queue.remove(task))
          pending.add((Runnable)task);
    }
    tryTerminate();
    return pending;
  }

  public boolean isShutdown() { return runState != RUNNING; }

  public boolean isTerminating() { return runState != RUNNING && runState != TERMINATED; }

  public boolean isTerminated() { return runState == TERMINATED; }

  public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
    termination.await(Parking.toTimeout(timeout, unit));
    return runState == TERMINATED;
  }

  @Deprecated
  protected void finalize() {}

  public void setThreadFactory(ThreadFactory threadFactory) {
    this.threadFactory = Objects.requireNonNull(threadFactory, "threadFactory");
  }

  public ThreadFactory getThreadFactory() { return threadFactory; }

  public void setRejectedExecutionHandler(RejectedExecutionHandler handler) {
    this.handler = Objects.requireNonNull(handler, "handler");
  }

  public RejectedExecutionHandler getRejectedExecutionHandler() { return handler; }

  public void setCorePoolSize(int size) {
    checkSizes(size, maximumPoolSize, "corePoolSize must be less than or equal to maximumPoolSize");
    int increase = size - corePoolSize;
    corePoolSize = size;
    if (workerCount > size)
      interruptIdleWorkers();
    int missingCount = Math.min(increase, queue.size());
    while (missingCount > 0 && addWorker(null, size) && !queue.isEmpty())
      missingCount--;
  }

  public int getCorePoolSize() { return corePoolSize; }

  public boolean prestartCoreThread() { return addWorker(null, corePoolSize); }

  /** Starts a core worker if one is missing, and a first worker even if the core size is zero. */
  final void ensureWorker() {
    int limit = Math.max(1, corePoolSize);
    if (workerCount < limit)
      addWorker(null, limit);
  }

  public int prestartAllCoreThreads() {
    int count = 0;
    while (addWorker(null, corePoolSize))
      count++;
    return count;
  }

  public boolean allowsCoreThreadTimeOut() { return allowsCoreTimeout; }

  public void allowCoreThreadTimeOut(boolean value) {
    checkCoreTimeout(value, keepAliveNanoseconds);
    allowsCoreTimeout = value;
    if (value)
      interruptIdleWorkers();
  }

  private static void checkCoreTimeout(boolean allowsCoreTimeout, long keepAliveTime) {
    checkArgument(!allowsCoreTimeout || keepAliveTime > 0,
                  "Core threads must have nonzero keep alive times");
  }

  public void setMaximumPoolSize(int size) {
    checkSizes(corePoolSize, size, "maximumPoolSize must be greater than or equal to corePoolSize");
    maximumPoolSize = size;
    if (workerCount > size)
      interruptIdleWorkers();
  }

  public int getMaximumPoolSize() { return maximumPoolSize; }

  public void setKeepAliveTime(long time, TimeUnit unit) {
    checkArgument(time >= 0, "time must be non-negative");
    checkCoreTimeout(allowsCoreTimeout, time);
    long old = keepAliveNanoseconds;
    keepAliveNanoseconds = Objects.requireNonNull(unit, "unit").toNanos(time);
    if (keepAliveNanoseconds < old)
      interruptIdleWorkers();
  }

  public long getKeepAliveTime(TimeUnit unit) {
    return unit.convert(keepAliveNanoseconds, TimeUnit.NANOSECONDS);
  }

  public BlockingQueue<Runnable> getQueue() { return queue; }

  public boolean remove(Runnable task) {
    boolean isRemoved = queue.remove(task);
    tryTerminate();
    return isRemoved;
  }

  public void purge() {
    queue.removeIf(task -> task instanceof Future<?> future && future.isCancelled());
    tryTerminate();
  }

  public int getPoolSize() {
    synchronized (lock) { return runState >= TIDYING ? 0 : workers.size(); }
  }

  public int getActiveCount() {
    synchronized (lock) {
      int count = 0;
      for (Worker worker : workers)
        if (worker.isBusy)
          count++;
      return count;
    }
  }

  public int getLargestPoolSize() {
    synchronized (lock) { return largestPoolSize; }
  }

  public long getTaskCount() { return getCompletedTaskCount() + getActiveCount() + queue.size(); }

  public long getCompletedTaskCount() {
    synchronized (lock) {
      long count = retiredTaskCount;
      for (Worker worker : workers)
        count += worker.completedCount;
      return count;
    }
  }

  @Override
  public String toString() {
    String state = runState == RUNNING      ? "Running"
                   : runState == TERMINATED ? "Terminated"
                                            : "Shutting down";
    return super.toString() + "[" + state + ", pool size = " + getPoolSize() +
        ", active threads = " + getActiveCount() + ", queued tasks = " + queue.size() +
        ", completed tasks = " + getCompletedTaskCount() + "]";
  }

  protected void beforeExecute(Thread thread, Runnable task) {}

  protected void afterExecute(Runnable task, Throwable exception) {}

  protected void terminated() {}
}
