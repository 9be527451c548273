package java.util;

import java.util.concurrent.RecursiveAction;
import mincc.Machine;
import mincc.Parallelism;

/** The parallel operations of {@link Arrays}, as fork/join tasks. Callers check the range. */
final class ParallelArrays {
  /** An operation on the indices from {@code from} up to {@code to}, which is excluded. */
  interface RangeAction {
    void apply(int from, int to);
  }

  /** Partitions a range as {@link PrimitiveSort} does. */
  interface RangePartitioner {
    int partition(int from, int to);
  }

  /** Combines the element at {@code left} with that at {@code right}, which it replaces. */
  interface ElementCombiner {
    void combine(int left, int right);
  }

  /** A shorter range takes less time to sort or scan than a worker takes to wake. */
  private static final int MIN_PARALLEL_LENGTH = 1 << 13;

  private ParallelArrays() {}

  static void sortPrimitives(int from, int to, RangePartitioner partitioner, RangeAction sorter) {
    sortPrimitives(from, to, partitioner, sorter, getSortDepth());
  }

  /** A stable sort. A null comparator means the natural ordering. */
  static void sortObjects(Object[] array, int from, int to, Comparator<?> comparator) {
    sortObjects(array, from, to, comparator, getSortDepth());
  }

  /** Applies {@code action} to enough parts of the range to balance the load. */
  static void forEachRange(int from, int to, RangeAction action) {
    forEachRange(from, to, Math.max((to - from) / (8 * Parallelism.getThreadCount()), 1), action);
  }

  /** Scans a block for each thread, and then combines each block with the total before it. */
  static void computePrefix(int from, int to, ElementCombiner combiner) {
    int length = to - from;
    int blockCount =
        length < MIN_PARALLEL_LENGTH ? 1 : Math.min(Parallelism.getThreadCount(), length / 2);
    int[] bounds = new int[blockCount + 1];
    for (int i = 0; i <= blockCount; i++)
      bounds[i] = from + (int)((long)length * i / blockCount);
    forEachRange(0, blockCount, 1, (block, endBlock) -> {
      for (int i = bounds[block], last = bounds[endBlock] - 1; i < last; i++)
        combiner.combine(i, i + 1);
    });
    for (int block = 1; block < blockCount; block++)
      combiner.combine(bounds[block] - 1, bounds[block + 1] - 1);
    if (blockCount == 1)
      return;
    forEachRange(bounds[1], to, (start, end) -> {
      for (int block = 1; block < blockCount; block++) {
        int previous = bounds[block] - 1;
        int limit = Math.min(end, bounds[block + 1] - 1);
        for (int i = Math.max(start, previous + 1); i < limit; i++)
          combiner.combine(previous, i);
      }
    });
  }

  private static void forEachRange(int from, int to, int maxLength, RangeAction action) {
    if (to - from <= maxLength) {
      action.apply(from, to);
      return;
    }
    int middle = (from + to) >>> 1;
    invokeBoth(()
                   -> forEachRange(from, middle, maxLength, action),
               () -> forEachRange(middle, to, maxLength, action));
  }

  private static void sortPrimitives(int from, int to, RangePartitioner partitioner,
                                     RangeAction sorter, int depth) {
    if (depth == 0 || to - from < MIN_PARALLEL_LENGTH) {
      sorter.apply(from, to);
      return;
    }
    int middle = partitioner.partition(from, to);
    if (middle >= 0)
      invokeBoth(()
                     -> sortPrimitives(from, middle, partitioner, sorter, depth - 1),
                 () -> sortPrimitives(middle, to, partitioner, sorter, depth - 1));
  }

  private static void sortObjects(Object[] array, int from, int to, Comparator<?> comparator,
                                  int depth) {
    if (depth == 0 || to - from <= MIN_PARALLEL_LENGTH) {
      TimSort.sort(array, from, to, comparator);
      return;
    }
    int middle = (from + to) >>> 1;
    invokeBoth(()
                   -> sortObjects(array, from, middle, comparator, depth - 1),
               () -> sortObjects(array, middle, to, comparator, depth - 1));
    merge(array, from, middle, to,
          comparator == null ? NaturalOrderComparator.INSTANCE : (Comparator<Object>)comparator,
          depth);
  }

  /** Merges two adjacent runs. Rotating their inner parts leaves two independent merges. */
  private static void merge(Object[] array, int from, int middle, int to,
                            Comparator<Object> comparator, int depth) {
    if (from == middle || middle == to)
      return;
    if (depth == 0 || to - from <= MIN_PARALLEL_LENGTH) {
      TimSort.merge(array, from, middle, to, comparator);
      return;
    }
    int leftCut = (from + middle) >>> 1;
    int rightCut = findLowerBound(array, middle, to, array[leftCut], comparator);
    int boundary = leftCut + (rightCut - middle);
    Object[] displaced = new Object[middle - leftCut];
    Machine.copyElements(array, leftCut, displaced, 0, displaced.length);
    Machine.copyElements(array, middle, array, leftCut, rightCut - middle);
    Machine.copyElements(displaced, 0, array, boundary, displaced.length);
    invokeBoth(()
                   -> merge(array, from, leftCut, boundary, comparator, depth - 1),
               () -> merge(array, boundary, rightCut, to, comparator, depth - 1));
  }

  /** Returns the index of the first element that is not less than {@code key}. */
  private static int findLowerBound(Object[] array, int from, int to, Object key,
                                    Comparator<Object> comparator) {
    while (from < to) {
      int middle = (from + to) >>> 1;
      if (comparator.compare(array[middle], key) < 0)
        from = middle + 1;
      else
        to = middle;
    }
    return from;
  }

  /** The depth of recursion that yields a part for each thread, or several if they are uneven. */
  private static int getSortDepth() {
    int threadCount = Parallelism.getThreadCount();
    int depth = 31 - Integer.numberOfLeadingZeros(threadCount);
    return threadCount == 1 << depth ? depth : depth + 3;
  }

  private static void invokeBoth(Runnable first, Runnable second) {
    RecursiveAction task = new RecursiveAction() {
      protected void compute() { second.run(); }
    };
    task.fork();
    try {
      first.run();
    } finally {
      task.quietlyJoin();
    }
    task.join();
  }
}
