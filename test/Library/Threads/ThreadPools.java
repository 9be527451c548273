// Thread pools queue, reject, schedule and cancel tasks, and terminate.
// RUN: %run-configurations %s
import static java.util.concurrent.TimeUnit.*;

import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class ThreadPools {
  static void print(Object value) {
    System.out.println(String.valueOf(value).replaceAll("@\\w+|\\$\\$Lambda[^@]*", ""));
  }

  static void printFailure(Callable<?> action) {
    try {
      print("returned " + action.call());
    } catch (Exception failure) {
      print(failure);
    }
  }

  static void checkSaturation() throws Exception {
    var pool = new ThreadPoolExecutor(1, 2, 1, DAYS, new ArrayBlockingQueue<>(1));
    CountDownLatch started = new CountDownLatch(2);
    Callable<Object> blocking = () -> {
      started.countDown();
      return new SynchronousQueue<>().take();
    };
    Future<?> first = pool.submit(blocking), queued = pool.submit(blocking);
    pool.submit(blocking);
    started.await();
    printFailure(() -> pool.submit(() -> {}));
    printFailure(() -> first.get(1, MILLISECONDS));
    print(pool.shutdownNow().equals(List.of(queued)) + " " + pool.awaitTermination(1, DAYS));
    printFailure(first::get);
    print(first + " " + pool);
    printFailure(() -> new ThreadPoolExecutor(-1, 1, 1, DAYS, pool.getQueue()));
    printFailure(() -> new ThreadPoolExecutor(0, 0, 1, DAYS, pool.getQueue()));
    printFailure(() -> new ThreadPoolExecutor(2, 1, 1, DAYS, pool.getQueue()));
    printFailure(() -> new ThreadPoolExecutor(1, 1, -1, DAYS, pool.getQueue()));
    printFailure(() -> Executors.callable(() -> pool.setCorePoolSize(3)).call());
    printFailure(() -> Executors.callable(() -> pool.setMaximumPoolSize(0)).call());
    printFailure(() -> Executors.callable(() -> pool.setKeepAliveTime(-1, DAYS)).call());
  }

  static void checkService(ExecutorService service) throws Exception {
    LongAdder sum = new LongAdder();
    try (service) {
      Callable<Integer> failing = () -> { throw new java.io.IOException("checked"); };
      print(service.invokeAll(List.of(() -> 1, failing)).stream().map(Future::state).toList());
      printFailure(() -> service.invokeAny(List.of(failing, () -> 2)));
      printFailure(() -> service.invokeAny(List.of(failing, failing)));
      printFailure(() -> service.invokeAny(List.of()));
      CompletionService<Integer> completions = new ExecutorCompletionService<>(service);
      completions.submit(() -> 3);
      print(completions.take().resultNow());
      for (int i = 0; i < 200; i++)
        service.execute(sum::increment);
    }
    print(sum + " " + service.isTerminated());
  }

  static void checkScheduling() throws Exception {
    var pool = new ScheduledThreadPoolExecutor(1);
    AtomicInteger runCount = new AtomicInteger();
    printFailure(pool.scheduleAtFixedRate(() -> {
      if (runCount.incrementAndGet() == 3)
        throw new IllegalStateException("third run");
    }, 0, 1, MILLISECONDS)::get);
    pool.setRemoveOnCancelPolicy(true);
    List<ScheduledFuture<?>> futures = new ArrayList<>();
    for (int days : new int[] {5, 2, 4, 1, 3})
      futures.add(pool.schedule(() -> {}, days, DAYS));
    futures.get(3).cancel(false);
    print(pool.getQueue().size() + " " + (pool.getQueue().peek() == futures.get(1)));
    Future<?> periodic = pool.scheduleWithFixedDelay(() -> {}, 1, 1, DAYS);
    pool.shutdown();
    print(periodic.isCancelled() + " " + pool.getQueue().size() + " " + pool.isTerminated());
    pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    print(pool.awaitTermination(1, DAYS));
  }

  public static void main(String[] args) throws Exception {
    checkSaturation();
    try (ExecutorService single = Executors.newSingleThreadExecutor()) {
      print(single.submit(() -> Thread.currentThread().getName()).get());
    }
    checkService(Executors.newFixedThreadPool(3));
    checkService(Executors.newCachedThreadPool());
    checkService(Executors.newScheduledThreadPool(2));
    checkService(Executors.newVirtualThreadPerTaskExecutor());
    checkScheduling();
  }
}
