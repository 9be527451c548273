package java.util.concurrent;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import mincc.Atomic;

/** Creates executors, thread factories and callables. */
public final class Executors {
  private static final long CACHED_KEEP_ALIVE_SECONDS = 60;

  private static final class DefaultThreadFactory implements ThreadFactory {
    private static int poolCount;

    private final String prefix = "pool-" + (Atomic.getAndAdd(poolCount, 1) + 1) + "-thread-";
    private final ThreadGroup group = Thread.currentThread().getThreadGroup();
    private int threadCount;

    public Thread newThread(Runnable task) {
      Thread thread = new Thread(group, task, prefix + (Atomic.getAndAdd(threadCount, 1) + 1));
      thread.setDaemon(false);
      thread.setPriority(Thread.NORM_PRIORITY);
      return thread;
    }
  }

  /** Hides the configuration methods of a service. */
  private static class DelegatedExecutorService implements ExecutorService {
    private final ExecutorService service;

    DelegatedExecutorService(ExecutorService service) {
      this.service = Objects.requireNonNull(service, "executor");
    }

    /** Keeps this reachable during a submission, since its cleaner may shut the service down. */
    private <T> T retainUntil(T result) {
      Reference.reachabilityFence(this);
      return result;
    }

    public void execute(Runnable command) {
      service.execute(command);
      Reference.reachabilityFence(this);
    }

    public void shutdown() { service.shutdown(); }

    public List<Runnable> shutdownNow() { return service.shutdownNow(); }

    public boolean isShutdown() { return service.isShutdown(); }

    public boolean isTerminated() { return service.isTerminated(); }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
      return service.awaitTermination(timeout, unit);
    }

    public Future<?> submit(Runnable task) { return retainUntil(service.submit(task)); }

    public <T> Future<T> submit(Callable<T> task) { return retainUntil(service.submit(task)); }

    public <T> Future<T> submit(Runnable task, T result) {
      return retainUntil(service.submit(task, result));
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
        throws InterruptedException {
      return retainUntil(service.invokeAll(tasks));
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout,
                                         TimeUnit unit) throws InterruptedException {
      return retainUntil(service.invokeAll(tasks, timeout, unit));
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks)
        throws InterruptedException, ExecutionException {
      return retainUntil(service.invokeAny(tasks));
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
        throws InterruptedException, ExecutionException, TimeoutException {
      return retainUntil(service.invokeAny(tasks, timeout, unit));
    }
  }

  private static final class DelegatedScheduledExecutorService
      extends DelegatedExecutorService implements ScheduledExecutorService {
    private final ScheduledExecutorService scheduler;

    DelegatedScheduledExecutorService(ScheduledExecutorService scheduler) {
      super(scheduler);
      this.scheduler = scheduler;
    }

    public ScheduledFuture<?> schedule(Runnable command, long delay, TimeUnit unit) {
      return scheduler.schedule(command, delay, unit);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) {
      return scheduler.schedule(callable, delay, unit);
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable command, long initialDelay, long period,
                                                  TimeUnit unit) {
      return scheduler.scheduleAtFixedRate(command, initialDelay, period, unit);
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable command, long initialDelay,
                                                     long delay, TimeUnit unit) {
      return scheduler.scheduleWithFixedDelay(command, initialDelay, delay, unit);
    }
  }

  private Executors() {}

  public static ExecutorService newWorkStealingPool(int parallelism) {
    return new ForkJoinPool(parallelism, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null,
                            true);
  }

  public static ExecutorService newWorkStealingPool() {
    return newWorkStealingPool(Runtime.getRuntime().availableProcessors());
  }

  public static ExecutorService newFixedThreadPool(int threadCount) {
    return newFixedThreadPool(threadCount, defaultThreadFactory());
  }

  public static ExecutorService newFixedThreadPool(int threadCount, ThreadFactory threadFactory) {
    return new ThreadPoolExecutor(threadCount, threadCount, 0, TimeUnit.MILLISECONDS,
                                  new LinkedBlockingQueue<>(), threadFactory);
  }

  public static ExecutorService newSingleThreadExecutor() {
    return newSingleThreadExecutor(defaultThreadFactory());
  }

  public static ExecutorService newSingleThreadExecutor(ThreadFactory threadFactory) {
    ExecutorService pool = newFixedThreadPool(1, threadFactory);
    ExecutorService wrapper = new DelegatedExecutorService(pool);
    Cleaner.getCommon().register(wrapper, pool::shutdown);
    return wrapper;
  }

  public static ExecutorService newCachedThreadPool() {
    return newCachedThreadPool(defaultThreadFactory());
  }

  public static ExecutorService newCachedThreadPool(ThreadFactory threadFactory) {
    return new ThreadPoolExecutor(0, Integer.MAX_VALUE, CACHED_KEEP_ALIVE_SECONDS, TimeUnit.SECONDS,
                                  new SynchronousQueue<>(), threadFactory);
  }

  public static ExecutorService newThreadPerTaskExecutor(ThreadFactory threadFactory) {
    return new ThreadPerTaskExecutor(threadFactory);
  }

  public static ExecutorService newVirtualThreadPerTaskExecutor() {
    return newThreadPerTaskExecutor(Thread.ofVirtual().factory());
  }

  public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
    return newSingleThreadScheduledExecutor(defaultThreadFactory());
  }

  public static ScheduledExecutorService
  newSingleThreadScheduledExecutor(ThreadFactory threadFactory) {
    return new DelegatedScheduledExecutorService(newScheduledThreadPool(1, threadFactory));
  }

  public static ScheduledExecutorService newScheduledThreadPool(int corePoolSize) {
    return new ScheduledThreadPoolExecutor(corePoolSize);
  }

  public static ScheduledExecutorService newScheduledThreadPool(int corePoolSize,
                                                                ThreadFactory threadFactory) {
    return new ScheduledThreadPoolExecutor(corePoolSize, threadFactory);
  }

  public static ExecutorService unconfigurableExecutorService(ExecutorService executor) {
    return new DelegatedExecutorService(executor);
  }

  public static ScheduledExecutorService
  unconfigurableScheduledExecutorService(ScheduledExecutorService executor) {
    return new DelegatedScheduledExecutorService(executor);
  }

  public static ThreadFactory defaultThreadFactory() { return new DefaultThreadFactory(); }

  @Deprecated
  public static ThreadFactory privilegedThreadFactory() {
    ThreadFactory factory = defaultThreadFactory();
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    return task -> {
      Thread thread = factory.newThread(task);
      thread.setContextClassLoader(loader);
      return thread;
    };
  }

  public static <T> Callable<T> callable(Runnable task, T result) {
    return new CallableRunnable<>(task, result);
  }

  public static Callable<Object> callable(Runnable task) { return callable(task, null); }

  public static Callable<Object> callable(PrivilegedAction<?> action) { return action::run; }

  public static Callable<Object> callable(PrivilegedExceptionAction<?> action) {
    return action::run;
  }

  @Deprecated
  public static <T> Callable<T> privilegedCallable(Callable<T> callable) {
    return callable::call;
  }

  @Deprecated
  public static <T> Callable<T> privilegedCallableUsingCurrentClassLoader(Callable<T> callable) {
    Objects.requireNonNull(callable, "callable");
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    return () -> {
      Thread thread = Thread.currentThread();
      ClassLoader previous = thread.getContextClassLoader();
      thread.setContextClassLoader(loader);
      try {
        return callable.call();
      } finally {
        thread.setContextClassLoader(previous);
      }
    };
  }
}
