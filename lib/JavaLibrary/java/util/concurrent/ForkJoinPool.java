package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import mincc.Atomic;
import mincc.Cold;
import mincc.OutOfLine;
import mincc.Support;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * A work-stealing thread pool. Each worker has a {@link WorkQueue}, and other threads share a queue
 * of submissions. A worker is <em>active</em>, <em>idle</em> or <em>blocked</em> in a join. One
 * lock guards those transitions, and a fork takes it only if another worker can become active.
 */
public class ForkJoinPool extends AbstractExecutorService implements ScheduledExecutorService {
  public interface ForkJoinWorkerThreadFactory {
    ForkJoinWorkerThread newThread(ForkJoinPool pool);
  }

  public interface ManagedBlocker {
    boolean block() throws InterruptedException;

    boolean isReleasable();
  }

  private static final class DefaultForkJoinWorkerThreadFactory
      implements ForkJoinWorkerThreadFactory {
    private ThreadGroup commonGroup;

    public ForkJoinWorkerThread newThread(ForkJoinPool pool) {
      return new ForkJoinWorkerThread(pool == common ? getCommonGroup() : null, pool,
                                      pool != common);
    }

    private synchronized ThreadGroup getCommonGroup() {
      if (commonGroup == null) {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null)
          root = root.getParent();
        commonGroup = new ThreadGroup(root, "InnocuousForkJoinWorkerThreadGroup");
      }
      return commonGroup;
    }
  }

  public static final ForkJoinWorkerThreadFactory defaultForkJoinWorkerThreadFactory =
      new DefaultForkJoinWorkerThreadFactory();

  private static final int RUNNING = 0, SHUTDOWN = 1, STOPPING = 2, TERMINATED = 3;
  private static final int MAX_WORKERS = 0x7FFF, COMMON_MAX_SPARES = 256;
  /** How often a worker scans the queues before it becomes idle. */
  private static final int SCAN_COUNT = 32;
  /** Durations in nanoseconds. */
  private static final long KEEP_ALIVE = 60_000_000_000L, MIN_KEEP_ALIVE = 20_000_000,
                            RESCAN_DELAY = 1_000_000;
  private static final String COMMON_PROPERTY = "java.util.concurrent.ForkJoinPool.common.";

  /** Null until it is first used. */
  static volatile ForkJoinPool common;
  private static int poolCount;

  final String name;
  final Thread.UncaughtExceptionHandler handler;
  final boolean isAsync;
  /** Has null elements. A queue is at its index, and the submissions are last. */
  volatile WorkQueue[] queues;

  private final ForkJoinWorkerThreadFactory factory;
  private final Object lock = new Object();
  private final WorkQueue submissions = new WorkQueue(this, null, false);
  private final CompletionSignal termination = new CompletionSignal();
  private int maxSpareCount = MAX_WORKERS;
  private int minActiveCount = 1;
  private long keepAlive = KEEP_ALIVE;
  private Predicate<? super ForkJoinPool> saturate;
  private volatile int parallelism;
  private volatile int runState;
  /** The counts include the workers that are being started. */
  private volatile int workerCount, activeCount, blockedCount;
  /** The number of the workers that are in helpQuiesce and have found no task. */
  private int quiescingCount;
  /** True if activateWorker would wake or start a worker. */
  private volatile boolean canActivate;
  private WorkQueue firstIdle;
  private int workerNameCount;
  private long retiredStealCount;
  private volatile DelayScheduler scheduler;

  public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }

  public ForkJoinPool(int parallelism) {
    this(parallelism, defaultForkJoinWorkerThreadFactory, null, false);
  }

  public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory,
                      Thread.UncaughtExceptionHandler handler, boolean asyncMode) {
    this(checkParallelism(parallelism), Objects.requireNonNull(factory), handler, asyncMode,
         "ForkJoinPool-" + (Atomic.getAndAdd(poolCount, 1) + 1));
  }

  public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory,
                      Thread.UncaughtExceptionHandler handler, boolean asyncMode, int corePoolSize,
                      int maximumPoolSize, int minimumRunnable,
                      Predicate<? super ForkJoinPool> saturate, long keepAliveTime, TimeUnit unit) {
    this(parallelism, factory, handler, asyncMode);
    if (maximumPoolSize < parallelism || keepAliveTime <= 0)
      throw new IllegalArgumentException();
    maxSpareCount = Math.min(maximumPoolSize, MAX_WORKERS) - parallelism;
    minActiveCount = Math.clamp(minimumRunnable, 0, MAX_WORKERS);
    keepAlive = Math.max(unit.toNanos(keepAliveTime), MIN_KEEP_ALIVE);
    this.saturate = saturate;
  }

  private ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory,
                       Thread.UncaughtExceptionHandler handler, boolean isAsync, String name) {
    this.parallelism = parallelism;
    this.factory = factory;
    this.handler = handler;
    this.isAsync = isAsync;
    this.name = name;
    queues = new WorkQueue[] {submissions};
    canActivate = parallelism > 0;
  }

  private static int checkParallelism(int parallelism) {
    if (parallelism <= 0 || parallelism > MAX_WORKERS)
      throw new IllegalArgumentException();
    return parallelism;
  }

  public static ForkJoinPool commonPool() {
    if (common == null)
      Atomic.compareAndSet(common, null, createCommonPool());
    return common;
  }

  @OutOfLine
  private static ForkJoinPool createCommonPool() {
    if (System.getProperty(COMMON_PROPERTY + "threadFactory") != null ||
        System.getProperty(COMMON_PROPERTY + "exceptionHandler") != null)
      Support.unsupported("a thread factory or exception handler for the common pool");
    int processorCount = Runtime.getRuntime().availableProcessors();
    ForkJoinPool pool = new ForkJoinPool(
        getCommonProperty("parallelism", Math.max(1, processorCount - 1)),
        defaultForkJoinWorkerThreadFactory, null, false, "ForkJoinPool.commonPool");
    pool.maxSpareCount = getCommonProperty("maximumSpares", COMMON_MAX_SPARES);
    return pool;
  }

  @Cold
  private static int getCommonProperty(String key, int defaultValue) {
    String text = System.getProperty(COMMON_PROPERTY + key);
    try {
      return text == null ? defaultValue : Math.clamp(Integer.parseInt(text), 0, MAX_WORKERS);
    } catch (NumberFormatException malformed) {
      return defaultValue;
    }
  }

  /** The common pool, with workers even if its parallelism was configured as zero. */
  static ForkJoinPool getAsyncCommonPool() {
    ForkJoinPool pool = commonPool();
    if (pool.parallelism == 0)
      pool.updateParallelism(2);
    return pool;
  }

  // Workers

  final String createWorkerName() {
    return name + "-worker-" + (Atomic.getAndAdd(workerNameCount, 1) + 1);
  }

  /** Assigns the calling thread a queue of the common pool, reusing a terminated thread's. */
  @OutOfLine
  static WorkQueue registerExternalThread() {
    ForkJoinPool pool = commonPool();
    Thread thread = Thread.currentThread();
    synchronized (pool.lock) {
      for (WorkQueue queue : pool.queues)
        if (queue != null && !queue.isWorker && queue.owner != null && !queue.owner.isAlive()) {
          queue.owner = thread;
          thread.workQueue = queue;
          return queue;
        }
      return pool.register(new WorkQueue(pool, thread, false));
    }
  }

  /** Adds the calling thread's {@code queue}. */
  @OutOfLine
  final WorkQueue register(WorkQueue queue) {
    synchronized (lock) {
      WorkQueue[] array = queues;
      int index = 0;
      while (index < array.length - 1 && array[index] != null)
        index++;
      if (index == array.length - 1) {
        array = new WorkQueue[2 * array.length];
        System.arraycopy(queues, 0, array, 0, index);
        array[array.length - 1] = submissions;
      }
      queue.index = index;
      Atomic.setRelease(array[index], queue);
      queues = array;
    }
    queue.owner.workQueue = queue;
    return queue;
  }

  /** Removes an active worker, whose {@code queue} is null if it could not be started. */
  @OutOfLine
  final void deregister(WorkQueue queue) {
    if (queue != null)
      queue.cancelAll();
    synchronized (lock) {
      if (queue != null) {
        queues[queue.index] = null;
        retiredStealCount += queue.stealCount;
      }
      workerCount--;
      addActive(-1);
    }
    tryTerminate();
    if (queue != null && hasQueuedTasks())
      signalWork();
  }

  /** The caller holds the lock. */
  private void addActive(int delta) {
    activeCount += delta;
    canActivate = runState < STOPPING && activeCount < parallelism &&
                  (firstIdle != null || workerCount < parallelism ||
                   (activeCount < minActiveCount && hasSpareCapacity()));
  }

  private boolean hasSpareCapacity() {
    return workerCount < Math.min(parallelism + maxSpareCount, MAX_WORKERS);
  }

  final void signalWork() {
    if (canActivate)
      activateWorker();
  }

  @OutOfLine
  private void activateWorker() {
    WorkQueue idle;
    synchronized (lock) {
      if (!canActivate)
        return;
      idle = firstIdle;
      if (idle != null) {
        removeIdle(idle);
      } else {
        workerCount++;
        addActive(1);
      }
    }
    if (idle != null)
      Parking.unpark(idle.owner);
    else
      startWorker();
  }

  private void startWorker() {
    boolean isStarted = false;
    try {
      ForkJoinWorkerThread thread = factory.newThread(this);
      if (thread != null) {
        thread.start();
        isStarted = true;
      }
    } finally {
      if (!isStarted)
        deregister(null);
    }
  }

  /** Makes an idle {@code worker} active. The caller holds the lock. */
  private void removeIdle(WorkQueue worker) {
    if (firstIdle == worker) {
      firstIdle = worker.nextIdle;
    } else {
      WorkQueue previous = firstIdle;
      while (previous.nextIdle != worker)
        previous = previous.nextIdle;
      previous.nextIdle = worker.nextIdle;
    }
    worker.isIdle = false;
    addActive(1);
  }

  final void runWorker(WorkQueue worker) {
    do {
      for (int scanCount = 0; scanCount < SCAN_COUNT && !isStopping(); scanCount++)
        if (runAnyTask(worker))
          scanCount = 0;
        else
          Threads.pause();
    } while (awaitWork(worker));
  }

  /** Returns false if every queue is empty. */
  private boolean runAnyTask(WorkQueue queue) {
    ForkJoinTask<?> task = queue.poll();
    if (task != null) {
      task.execute();
      return true;
    }
    task = stealAny(queue.index + queue.stealCount);
    if (task == null)
      return false;
    if (canActivate && hasQueuedTasks())
      activateWorker();
    task.executeStolen(queue);
    return true;
  }

  final ForkJoinTask<?> stealAny(int startIndex) {
    WorkQueue[] array = queues;
    for (int i = 0; i < array.length; i++) {
      WorkQueue victim = array[startIndex + i & array.length - 1];
      ForkJoinTask<?> task = victim == null ? null : victim.steal();
      if (task != null)
        return task;
    }
    return null;
  }

  @OutOfLine
  private boolean hasQueuedTasks() {
    for (WorkQueue queue : queues)
      if (queue != null && queue.size() != 0)
        return true;
    return false;
  }

  /**
   * Keeps {@code worker} idle until it is activated. Returns false if it must exit. A fork reads
   * canActivate without a fence after its push, so the worker scans again after RESCAN_DELAY.
   */
  @OutOfLine
  private boolean awaitWork(WorkQueue worker) {
    synchronized (lock) {
      if (isStopping())
        return false;
      worker.isIdle = true;
      worker.nextIdle = firstIdle;
      firstIdle = worker;
      addActive(-1);
    }
    tryTerminate();
    long startTime = System.nanoTime();
    for (long elapsed = 0; elapsed < keepAlive && !isStopping();
         elapsed = System.nanoTime() - startTime) {
      if (hasQueuedTasks())
        signalWork();
      Thread.interrupted();
      if (worker.isIdle && !isStopping())
        Threads.park(Threads.PERMIT | Threads.INTERRUPT,
                     elapsed < RESCAN_DELAY ? RESCAN_DELAY : keepAlive - elapsed);
      if (!worker.isIdle)
        return true;
    }
    synchronized (lock) {
      if (!worker.isIdle)
        return true;
      removeIdle(worker);
      return false;
    }
  }

  // Joins

  /** Returns a queue for a thread that has none, or null if it cannot help with {@code task}. */
  final WorkQueue getQueueForHelping(ForkJoinTask<?> task) {
    return mayRunExternally(task) && (task.canHelp(this) || submissions.size() != 0)
        ? registerExternalThread()
        : null;
  }

  private boolean mayRunExternally(ForkJoinTask<?> task) {
    return !task.requiresWorker() || parallelism == 0;
  }

  /** Removes {@code task} from the calling thread's {@code queue} or from the submissions. */
  final boolean tryRemove(ForkJoinTask<?> task, WorkQueue queue) {
    if (queue.tryRemove(task))
      return true;
    if (submissions.size() == 0 || !(queue.isWorker || mayRunExternally(task)))
      return false;
    synchronized (lock) { return submissions.tryRemove(task); }
  }

  /**
   * Counts the calling worker as blocked, and activates another if tasks are queued. Returns false,
   * and does neither, if the pool is saturated.
   */
  @OutOfLine
  final boolean beginBlocking() {
    boolean isSaturated;
    synchronized (lock) {
      isSaturated = activeCount <= minActiveCount && firstIdle == null && !hasSpareCapacity();
      if (!isSaturated) {
        blockedCount++;
        addActive(-1);
      }
    }
    if (isSaturated) {
      if (saturate != null && saturate.test(this))
        return false;
      throw new RejectedExecutionException("Thread limit exceeded replacing blocked worker");
    }
    try {
      if (hasQueuedTasks())
        signalWork();
      return true;
    } catch (Throwable failure) {
      endBlocking();
      throw failure;
    }
  }

  @OutOfLine
  final void endBlocking() {
    synchronized (lock) {
      blockedCount--;
      addActive(1);
    }
  }

  public static void managedBlock(ManagedBlocker blocker) throws InterruptedException {
    if (blocker.isReleasable())
      return;
    ForkJoinPool pool = ForkJoinTask.getPool();
    if (pool != null && pool.isStopping())
      throw new InterruptedException();
    boolean isCompensated = pool != null && pool.beginBlocking();
    try {
      while (!blocker.block() && !blocker.isReleasable()) {
      }
    } finally {
      if (isCompensated)
        pool.endBlocking();
    }
  }

  // Quiescence and termination

  public boolean isQuiescent() { return isQuiescent(false); }

  private boolean isQuiescent(boolean ignoresQuiescing) {
    synchronized (lock) {
      return activeCount + blockedCount == (ignoresQuiescing ? quiescingCount : 0) &&
          (isStopping() || !hasQueuedTasks());
    }
  }

  /** Runs tasks until the pool is quiescent. Returns false after the timeout or an interrupt. */
  final boolean helpQuiesce(long timeout, boolean isInterruptible) {
    long startTime = System.nanoTime();
    boolean isWorker = ForkJoinTask.getPool() == this;
    WorkQueue queue = isWorker ? WorkQueue.getCurrent() : new WorkQueue(this, null, false);
    for (long interval = 1000;;) {
      if (isInterruptible && Thread.currentThread().isInterrupted())
        return false;
      if (runAnyTask(queue)) {
        interval = 1000;
      } else {
        if (pollQuiescence(isWorker ? 1 : 0, interval))
          return true;
        interval = Math.min(2 * interval, RESCAN_DELAY);
      }
      if (Parking.getRemaining(timeout, startTime) == 0)
        return isQuiescent();
    }
  }

  /** Returns true if the pool is quiescent now or after {@code interval} nanoseconds. */
  private boolean pollQuiescence(int ownWorkerCount, long interval) {
    synchronized (lock) { quiescingCount += ownWorkerCount; }
    boolean ignoresQuiescing = ownWorkerCount != 0;
    if (!isQuiescent(ignoresQuiescing))
      Threads.park(0, interval);
    synchronized (lock) {
      boolean isQuiescent = isQuiescent(ignoresQuiescing);
      quiescingCount -= ownWorkerCount;
      return isQuiescent;
    }
  }

  public boolean awaitQuiescence(long timeout, TimeUnit unit) {
    return helpQuiesce(Parking.toTimeout(timeout, unit), false);
  }

  final boolean isStopping() { return runState >= STOPPING; }

  /** Advances the run state after a shutdown, if no work or no worker remains. */
  @OutOfLine
  final void tryTerminate() {
    if (runState == RUNNING)
      return;
    synchronized (lock) {
      if (runState == SHUTDOWN && getDelayedTaskCount() == 0 && isQuiescent())
        stopWorkers();
      if (runState != STOPPING || workerCount != 0)
        return;
      runState = TERMINATED;
    }
    if (scheduler != null)
      scheduler.stop();
    termination.set();
  }

  /** The caller holds the lock. */
  private void stopWorkers() {
    runState = STOPPING;
    canActivate = false;
    for (WorkQueue queue : queues)
      if (queue != null && queue.isWorker)
        Threads.sendEvent(queue.owner.events, Threads.INTERRUPT);
  }

  public void shutdown() {
    if (this == common)
      return;
    synchronized (lock) { runState = Math.max(runState, SHUTDOWN); }
    if (scheduler != null)
      scheduler.cancelOnShutdown();
    tryTerminate();
  }

  public List<Runnable> shutdownNow() {
    if (this == common)
      return Collections.emptyList();
    synchronized (lock) {
      if (!isStopping())
        stopWorkers();
    }
    if (scheduler != null)
      scheduler.cancelOnShutdown();
    for (WorkQueue queue : queues)
      if (queue != null)
        queue.cancelAll();
    tryTerminate();
    return Collections.emptyList();
  }

  public boolean isShutdown() { return runState != RUNNING; }

  public boolean isTerminating() { return runState == STOPPING; }

  public boolean isTerminated() { return runState == TERMINATED; }

  public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
    long nanoseconds = Parking.toTimeout(timeout, unit);
    if (this != common)
      termination.await(nanoseconds);
    else if (!helpQuiesce(nanoseconds, true) && Thread.interrupted())
      throw new InterruptedException();
    return isTerminated();
  }

  public void close() {
    if (this != common)
      super.close();
  }

  // Submission

  private <T extends ForkJoinTask<?>> T enqueue(T task) {
    push(task);
    signalWork();
    return task;
  }

  private void push(ForkJoinTask<?> task) {
    Objects.requireNonNull(task);
    WorkQueue worker = WorkQueue.getCurrentWorker();
    if (worker != null && worker.pool == this)
      worker.push(task);
    else if (!tryPushSubmission(task, RUNNING))
      throw new RejectedExecutionException();
  }

  private boolean tryPushSubmission(ForkJoinTask<?> task, int maxRunState) {
    synchronized (lock) {
      if (runState > maxRunState)
        return false;
      submissions.push(task);
      return true;
    }
  }

  /** Submits a task whose delay has elapsed, or cancels it if the pool is stopping. */
  final void submitDelayed(ForkJoinTask<?> task) {
    if (tryPushSubmission(task, SHUTDOWN))
      signalWork();
    else
      task.cancelQuietly();
  }

  public <T> T invoke(ForkJoinTask<T> task) { return enqueue(task).join(); }

  public void execute(ForkJoinTask<?> task) { enqueue(task); }

  public void execute(Runnable task) {
    enqueue(task instanceof ForkJoinTask<?> forkJoinTask ? forkJoinTask
                                                         : new ExecutedRunnable(task));
  }

  public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) { return enqueue(task); }

  public <T> ForkJoinTask<T> submit(Callable<T> task) { return enqueue(adapt(task)); }

  public <T> ForkJoinTask<T> submit(Runnable task, T result) {
    return enqueue(adapt(new CallableRunnable<>(task, result)));
  }

  public ForkJoinTask<?> submit(Runnable task) {
    return enqueue(task instanceof ForkJoinTask<?> forkJoinTask
                       ? forkJoinTask
                       : adapt(new CallableRunnable<>(task, null)));
  }

  private static <T> AdaptedTask<T> adapt(Callable<T> callable) {
    return new AdaptedTask<>(callable, !ForkJoinTask.inForkJoinPool());
  }

  protected <T> RunnableFuture<T> newTaskFor(Runnable runnable, T value) {
    return adapt(new CallableRunnable<>(runnable, value));
  }

  protected <T> RunnableFuture<T> newTaskFor(Callable<T> callable) { return adapt(callable); }

  public <T> ForkJoinTask<T> externalSubmit(ForkJoinTask<T> task) {
    if (!tryPushSubmission(Objects.requireNonNull(task), RUNNING))
      throw new RejectedExecutionException();
    signalWork();
    return task;
  }

  public <T> ForkJoinTask<T> lazySubmit(ForkJoinTask<T> task) {
    push(task);
    return task;
  }

  public <T> List<Future<T>> invokeAllUninterruptibly(Collection<? extends Callable<T>> tasks) {
    List<Future<T>> futures = new ArrayList<>(tasks.size());
    try {
      for (Callable<T> task : tasks)
        futures.add(enqueue(ForkJoinTask.<T>adapt(task)));
      for (Future<T> future : futures)
        ((ForkJoinTask<T>)future).quietlyJoin();
      return futures;
    } catch (Throwable failure) {
      cancelAll(futures);
      throw failure;
    }
  }

  @Override
  final <T> RunnableFuture<T> createInvokedTask(Callable<T> callable) {
    return new AdaptedTask<>(callable, true);
  }

  @Override
  final <T> Future<T> submitCandidate(Callable<T> callable, Consumer<Future<T>> onDone) {
    return enqueue(new AdaptedTask<T>(callable, true) {
      {
        enableOnDone();
      }

      @Override
      void onDone() {
        onDone.accept(this);
      }
    });
  }

  @Override
  final boolean awaitSelection(FutureTask<?> selected, long timeout) throws InterruptedException {
    long startTime = System.nanoTime();
    if (parallelism == 0)
      helpQuiesce(timeout, true);
    managedBlock(new ManagedBlocker() {
      public boolean isReleasable() { return selected.isDone(); }

      public boolean block() throws InterruptedException {
        selected.await(Parking.getRemaining(timeout, startTime));
        return true;
      }
    });
    return selected.isDone();
  }

  // Delayed tasks

  final DelayScheduler getScheduler() {
    if (this == common)
      getAsyncCommonPool();
    synchronized (lock) {
      if (scheduler == null)
        scheduler = new DelayScheduler(this);
      return scheduler;
    }
  }

  public ScheduledFuture<?> schedule(Runnable command, long delay, TimeUnit unit) {
    return schedule(new CallableRunnable<>(command, null), delay, unit);
  }

  public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) {
    return getScheduler().schedule(callable, new Schedule(delay, unit));
  }

  public ScheduledFuture<?> scheduleAtFixedRate(Runnable command, long initialDelay, long period,
                                                TimeUnit unit) {
    return getScheduler().schedule(new CallableRunnable<>(command, null),
                                   new Schedule(initialDelay, period, unit, true));
  }

  public ScheduledFuture<?> scheduleWithFixedDelay(Runnable command, long initialDelay, long delay,
                                                   TimeUnit unit) {
    return getScheduler().schedule(new CallableRunnable<>(command, null),
                                   new Schedule(initialDelay, delay, unit, false));
  }

  public <V> ForkJoinTask<V> submitWithTimeout(Callable<V> callable, long timeout, TimeUnit unit,
                                               Consumer<? super ForkJoinTask<V>> timeoutAction) {
    return enqueue(getScheduler().createWithTimeout(callable, timeout, unit, timeoutAction));
  }

  public void cancelDelayedTasksOnShutdown() { getScheduler().cancelDelayedTasksOnShutdown(); }

  public long getDelayedTaskCount() { return scheduler == null ? 0 : scheduler.getTaskCount(); }

  // Configuration and monitoring

  public int setParallelism(int size) {
    checkParallelism(size);
    if (this == common && System.getProperty(COMMON_PROPERTY + "parallelism") != null)
      throw new UnsupportedOperationException("Cannot override System property");
    return updateParallelism(size);
  }

  private int updateParallelism(int size) {
    synchronized (lock) {
      int old = parallelism;
      parallelism = size;
      addActive(0);
      return old;
    }
  }

  public ForkJoinWorkerThreadFactory getFactory() { return factory; }

  public Thread.UncaughtExceptionHandler getUncaughtExceptionHandler() { return handler; }

  public int getParallelism() { return Math.max(1, parallelism); }

  public static int getCommonPoolParallelism() { return commonPool().getParallelism(); }

  public int getPoolSize() { return workerCount; }

  public boolean getAsyncMode() { return isAsync; }

  public int getActiveThreadCount() { return activeCount + blockedCount; }

  public int getRunningThreadCount() {
    int count = 0;
    for (WorkQueue queue : queues)
      if (queue != null && queue.isWorker && !queue.isIdle &&
          queue.owner.getState() == Thread.State.RUNNABLE)
        count++;
    return count;
  }

  final int getIdlePerActiveCount() {
    int active = Math.max(1, activeCount);
    return Math.max(0, parallelism - active) / active;
  }

  public long getStealCount() {
    synchronized (lock) {
      long count = retiredStealCount;
      for (WorkQueue queue : queues)
        if (queue != null && queue.isWorker)
          count += queue.stealCount;
      return count;
    }
  }

  private long countTasks(boolean ofWorkers) {
    long count = 0;
    for (WorkQueue queue : queues)
      if (queue != null && queue.isWorker == ofWorkers)
        count += queue.size();
    return count;
  }

  public long getQueuedTaskCount() { return countTasks(true); }

  public int getQueuedSubmissionCount() { return (int)countTasks(false); }

  public boolean hasQueuedSubmissions() { return countTasks(false) != 0; }

  protected ForkJoinTask<?> pollSubmission() {
    for (WorkQueue queue : queues) {
      ForkJoinTask<?> task = queue == null || queue.isWorker ? null : queue.steal();
      if (task != null)
        return task;
    }
    return null;
  }

  protected int drainTasksTo(Collection<? super ForkJoinTask<?>> collection) {
    int count = 0;
    for (ForkJoinTask<?> task; (task = stealAny(0)) != null; count++)
      collection.add(task);
    return count;
  }

  @Override
  public String toString() {
    String state = switch (runState) {
      case RUNNING -> "Running";
      case SHUTDOWN -> "Shutting down";
      case STOPPING -> "Terminating";
      default -> "Terminated";
    };
    return super.toString() + "[" + state + ", parallelism = " + parallelism +
        ", size = " + workerCount + ", active = " + getActiveThreadCount() +
        ", running = " + getRunningThreadCount() + ", steals = " + getStealCount() +
        ", tasks = " + countTasks(true) + ", submissions = " + countTasks(false) +
        (scheduler == null ? "" : ", delayed = " + getDelayedTaskCount()) + "]";
  }
}
