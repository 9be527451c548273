package mincc;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** The size of the pool that runs the tasks that the calling thread forks. */
public final class Parallelism {
  private Parallelism() {}

  public static int getWorkerCount() {
    ForkJoinPool pool = ForkJoinTask.getPool();
    return Math.max(pool != null ? pool.getParallelism() : ForkJoinPool.getCommonPoolParallelism(),
                    1);
  }

  /** The common pool leaves a processor for a thread outside it, which takes part. */
  public static int getThreadCount() {
    ForkJoinPool pool = ForkJoinTask.getPool();
    return getWorkerCount() + (pool == null || pool == ForkJoinPool.commonPool() ? 1 : 0);
  }
}
