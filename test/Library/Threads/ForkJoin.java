// Fork/join tasks run once each, in any order of joins, and report failures to their joiners.
// RUN: %run-configurations %s
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class ForkJoin {
  static final AtomicInteger leafCount = new AtomicInteger();

  /** Joins its subtasks in the order of their forks, so most are not at the top of the queue. */
  static class Tree extends RecursiveAction {
    final int depth, degree;

    Tree(int depth, int degree) {
      this.depth = depth;
      this.degree = degree;
    }

    protected void compute() {
      if (depth == 0) {
        leafCount.incrementAndGet();
        return;
      }
      Tree[] children = new Tree[degree];
      for (int i = 0; i < degree; i++)
        (children[i] = new Tree(depth - 1, degree)).fork();
      for (Tree child : children)
        child.join();
    }
  }

  static class Fibonacci extends RecursiveTask<Integer> {
    final int n;

    Fibonacci(int n) { this.n = n; }

    protected Integer compute() {
      if (n < 2)
        return n;
      ForkJoinTask<Integer> first = new Fibonacci(n - 1).fork();
      return new Fibonacci(n - 2).compute() + first.join();
    }
  }

  static class Counter extends CountedCompleter<Void> {
    final int size;

    Counter(Counter parent, int size) {
      super(parent);
      this.size = size;
    }

    public void compute() {
      for (int rest = size; rest > 1; rest -= rest / 2) {
        addToPendingCount(1);
        new Counter(this, rest / 2).fork();
      }
      leafCount.incrementAndGet();
      tryComplete();
    }
  }

  static void printFailure(Callable<?> action) {
    try {
      System.out.println("returned " + action.call());
    } catch (Exception failure) {
      System.out.println(failure + " caused by " + failure.getCause());
    }
  }

  static void checkTrees(ForkJoinPool pool) {
    System.out.println(pool.invoke(new Fibonacci(22)));
    for (ForkJoinTask<?> task :
         List.of(new Tree(9, 3), new Tree(2, 200), new Counter(null, 20_000))) {
      pool.invoke(task);
      System.out.println(leafCount.getAndSet(0));
    }
  }

  /** The tasks finish only if the pool replaces each blocked worker. */
  static void checkCompensation(ForkJoinPool pool) throws Exception {
    CountDownLatch arrivals = new CountDownLatch(8);
    Callable<Long> task = () -> {
      arrivals.countDown();
      ForkJoinPool.managedBlock(new ForkJoinPool.ManagedBlocker() {
        public boolean isReleasable() { return arrivals.getCount() == 0; }

        public boolean block() throws InterruptedException {
          arrivals.await();
          return true;
        }
      });
      return arrivals.getCount();
    };
    System.out.println(pool.invokeAll(Collections.nCopies(8, task)).getLast().get());
  }

  static void checkFailures(ForkJoinPool pool) {
    Runnable failing = () -> { throw new IllegalStateException("invalid"); };
    printFailure(() -> ForkJoinTask.adapt(failing).invoke());
    printFailure(() -> pool.invoke(ForkJoinTask.adapt(failing)));
    printFailure(() -> pool.submit(failing).get());
    printFailure(() -> pool.submit(() -> { throw new java.io.IOException("checked"); }).get());
    printFailure(() -> pool.invokeAny(List.of(Executors.callable(failing), () -> "second")));
    printFailure(() -> new Fibonacci(1).get(1, TimeUnit.MILLISECONDS));
    ForkJoinTask<?> delayed = (ForkJoinTask<?>)pool.schedule(failing, 1, TimeUnit.DAYS);
    System.out.println(delayed.cancel(false) + " " + delayed.state());
    printFailure(delayed::join);
    printFailure(delayed::get);
    printFailure(delayed::resultNow);
    ForkJoinTask<?> adapted = ForkJoinTask.adaptInterruptible(failing);
    adapted.cancel(true);
    printFailure(adapted::get);
  }

  public static void main(String[] args) throws Exception {
    ForkJoinPool single = new ForkJoinPool(1);
    System.out.println(single.toString().replaceFirst("@\\w+", ""));
    System.out.println(single.submit(() -> Thread.currentThread().getName()).get());
    CountDownLatch started = new CountDownLatch(1);
    Future<?> blocked = single.submit(() -> {
      started.countDown();
      return new CountDownLatch(1).await(1, TimeUnit.DAYS);
    });
    started.await();
    Future<?> queued = single.submit(() -> 1);
    single.shutdownNow();
    System.out.println(single.awaitTermination(1, TimeUnit.DAYS) + " " + blocked.isDone() + " " +
                       queued.isCancelled());
    printFailure(() -> single.submit(() -> 1));

    try (ForkJoinPool pool = new ForkJoinPool(4)) {
      checkTrees(pool);
      checkCompensation(pool);
      checkFailures(pool);
      System.out.println(pool.schedule(() -> "delayed", 1, TimeUnit.MILLISECONDS).get());
    }
    checkTrees(ForkJoinPool.commonPool());
    System.out.println(new Fibonacci(20).invoke());
  }
}
