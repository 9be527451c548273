package mincc.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.concurrent.RecursiveAction;
import java.util.function.BooleanSupplier;
import mincc.Parallelism;
import mincc.Threads;

/**
 * Schedules the evaluation of a parallel stream.
 *
 * <p>The calling thread and helper tasks split chunks off the front of the stream, and evaluate
 * them concurrently. The calling thread commits the results in encounter order. A window limits the
 * number of uncommitted chunks, and so the memory. The caller waits only for chunks that a thread
 * is evaluating, never for a queued task, so nested streams and a saturated pool cannot deadlock.
 */
abstract class ParallelJob<R> implements SegmentConsumer {
  /** The size of chunks. They are GROWING whenever the size of the stream is unknown. */
  enum Granularity {
    /** Four for each worker of the pool. */
    COARSE,
    /** Enough to fill the window, unless they take less time to evaluate than to schedule. */
    FINE,
    /** In proportion to the preceding elements, which bounds the work that cancellation wastes. */
    GROWING
  }

  /** Consecutive elements of the stream, and the outcome of evaluating them. */
  static final class Chunk<R> {
    Source source;
    /** The depth in the tree of splits of this chunk, and of the split at its first element. */
    int depth;
    final int boundaryDepth;
    long index;
    R result;
    Throwable failure;
    volatile boolean isDone;

    Chunk(Source source, int depth, int boundaryDepth) {
      this.source = source;
      this.depth = depth;
      this.boundaryDepth = boundaryDepth;
    }
  }

  /** The maximum size of a GROWING chunk, and of a batch that is copied from a source. */
  static final int MAX_BATCH_SIZE = 1 << 14;
  private static final int MAX_FINE_SIZE = 1 << 20;
  private static final int WINDOW_PER_THREAD = 16;
  private static final long SHORT_CHUNK_NANOSECONDS = 2_000;
  private static final int SPIN_COUNT = 1 << 10;

  private final Granularity granularity;
  private final int workerCount = Parallelism.getWorkerCount();
  private final int maxThreadCount = Parallelism.getThreadCount();
  private final Source sequentialRoot = Sources.range(0, 0);
  /** The monitor that signals a change of Chunk.isDone, committedCount or isCancelled. */
  private final Object progress = new Object();
  private volatile int waiterCount;

  /** A ring buffer of the chunks from committedCount up to takenCount. */
  private final Chunk<R>[] window;
  private volatile long takenCount;
  private volatile long committedCount;
  /** No chunk is taken once one has failed. */
  private volatile boolean hasFailed;
  private volatile boolean isCancelled;
  private volatile boolean wasLastChunkShort;
  /** The thread that commits the current segments, which a helper of an upstream job can be. */
  private volatile Thread caller;
  private Throwable firstFailure;

  // The job's monitor guards these fields.
  private final ArrayDeque<Chunk<R>> pending = new ArrayDeque<Chunk<R>>();
  private final ArrayList<Thread> helperThreads = new ArrayList<Thread>();
  private Helper queuedHelper;
  private long totalSize;
  private long takenSize;

  /** Segments that accumulate until there are enough elements for all threads. */
  private final ArrayList<Source> segments = new ArrayList<Source>();
  private long segmentsSize;

  ParallelJob(Granularity granularity) {
    this.granularity = granularity;
    window = (Chunk<R>[]) new Chunk<?>[WINDOW_PER_THREAD * maxThreadCount];
  }

  /** Sets the result of {@code chunk}, on any thread. */
  abstract void evaluate(Chunk<R> chunk);

  /**
   * Consumes the result of {@code chunk}, which is null or partial after a failure. Returns false
   * to cancel the job.
   */
  abstract boolean commit(Chunk<R> chunk);

  /** Evaluates {@code source}, and throws the first exception in encounter order. */
  final void run(Source source) {
    if (source.forEachSegment(this))
      evaluateSegments();
  }

  public final boolean accept(Source segment) {
    segments.add(segment);
    long size = segment.estimateSize();
    segmentsSize = segmentsSize + size < 0 ? Long.MAX_VALUE : segmentsSize + size;
    if (isShortCircuiting() || segmentsSize >= MAX_BATCH_SIZE || segments.size() >= window.length)
      evaluateSegments();
    return !isCancelled;
  }

  final boolean isCancelled() { return isCancelled; }

  final void cancel() {
    isCancelled = true;
    signalProgress();
  }

  /** Returns true if all the chunks before {@code chunk} are committed. */
  final boolean isOldest(Chunk<R> chunk) { return committedCount == chunk.index; }

  /** Blocks the thread that is evaluating {@code chunk} until isOldest or isCancelled is true. */
  final void awaitPredecessors(Chunk<R> chunk) {
    if (Thread.currentThread() != caller)
      waitUntil(() -> isOldest(chunk) || isCancelled);
    else
      while (!isOldest(chunk))
        commitOldest();
  }

  /** Throws {@code failure} even if it is a checked exception. */
  static <E extends Throwable> void rethrow(Throwable failure) throws E { throw (E)failure; }

  private void evaluateSegments() {
    // The caller takes the first chunk, so a stream that does not split involves no other thread.
    Chunk<R> chunk;
    synchronized (this) {
      caller = Thread.currentThread();
      for (Source segment : segments)
        pending.addLast(new Chunk<R>(segment, 1, 0));
      totalSize = segmentsSize;
      chunk = takeChunk();
    }
    segments.clear();
    segmentsSize = 0;
    for (; chunk != null || committedCount < takenCount; chunk = takeChunk()) {
      if (chunk != null)
        runChunk(chunk);
      else
        commitOldest();
      while (committedCount < takenCount && getOldest().isDone)
        commitOldest();
    }
    retractHelper();
    if (firstFailure != null)
      ParallelJob.<RuntimeException>rethrow(firstFailure);
  }

  /** Returns null if the stream has ended or the window is full. */
  private synchronized Chunk<R> takeChunk() {
    if (pending.isEmpty() || hasFailed || isCancelled ||
        takenCount - committedCount == window.length)
      return null;
    Chunk<R> chunk = pending.removeFirst();
    try {
      splitToTargetSize(chunk);
      if (!pending.isEmpty() && queuedHelper == null && helperThreads.size() + 1 < maxThreadCount) {
        queuedHelper = new Helper();
        queuedHelper.fork();
      }
    } catch (Throwable failure) {
      chunk.failure = failure;
    }
    chunk.index = takenCount;
    window[(int)(chunk.index % window.length)] = chunk;
    takenCount = chunk.index + 1;
    return chunk;
  }

  /** Reduces {@code chunk} to a prefix, and returns the rest to the pending chunks. */
  private void splitToTargetSize(Chunk<R> chunk) {
    long targetSize = Math.max(getTargetSize(), 1);
    long size = chunk.source.estimateSize();
    for (Source prefix; size > targetSize && (prefix = chunk.source.split(targetSize)) != null;) {
      long prefixSize = prefix.estimateSize();
      // Successive batches have one depth, so that their results are combined as they arrive.
      boolean isBalanced = size != Long.MAX_VALUE && prefixSize >= size / 4;
      pending.addFirst(new Chunk<R>(chunk.source, chunk.depth + (isBalanced ? 1 : 0), chunk.depth));
      chunk.source = prefix;
      chunk.depth++;
      size = prefixSize;
    }
    takenSize += Math.min(size, MAX_BATCH_SIZE);
  }

  private long getTargetSize() {
    boolean isCoarse =
        granularity == Granularity.COARSE || granularity == Granularity.FINE && wasLastChunkShort;
    if (isCoarse && totalSize != Long.MAX_VALUE)
      return totalSize / (4L * workerCount);
    long fineSize = Math.min(totalSize / window.length, MAX_FINE_SIZE);
    if (granularity == Granularity.FINE && totalSize != Long.MAX_VALUE)
      return fineSize;
    return Math.min(Math.min(takenSize / (2L * maxThreadCount), MAX_BATCH_SIZE), fineSize);
  }

  private void runChunk(Chunk<R> chunk) {
    long startTime = System.nanoTime();
    try {
      chunk.source.root = sequentialRoot;
      if (chunk.failure == null)
        evaluate(chunk);
    } catch (Throwable failure) {
      chunk.failure = failure;
    }
    wasLastChunkShort = System.nanoTime() - startTime < SHORT_CHUNK_NANOSECONDS;
    if (chunk.failure != null)
      hasFailed = true;
    chunk.source = null;
    chunk.isDone = true;
    signalProgress();
  }

  private Chunk<R> getOldest() { return window[(int)(committedCount % window.length)]; }

  /** Waits for the oldest chunk. After cancellation, its result and failure are discarded. */
  private void commitOldest() {
    Chunk<R> chunk = getOldest();
    waitUntil(() -> chunk.isDone);
    try {
      if (!isCancelled && !commit(chunk))
        cancel();
      if (!isCancelled && chunk.failure != null)
        ParallelJob.<RuntimeException>rethrow(chunk.failure);
    } catch (Throwable failure) {
      firstFailure = failure;
      cancel();
    }
    window[(int)(chunk.index % window.length)] = null;
    committedCount = chunk.index + 1;
    signalProgress();
  }

  /** Keeps the helpers of short streams from accumulating in the queue of a busy pool. */
  private synchronized void retractHelper() {
    if (queuedHelper != null && queuedHelper.tryUnfork())
      queuedHelper = null;
  }

  private void signalProgress() {
    if (waiterCount == 0)
      return;
    synchronized (progress) { progress.notifyAll(); }
  }

  /** Preserves the thread's interrupt status. */
  private void waitUntil(BooleanSupplier condition) {
    for (int i = 0; i < SPIN_COUNT; i++) {
      if (condition.getAsBoolean())
        return;
      Threads.pause();
    }
    boolean wasInterrupted = false;
    synchronized (progress) {
      waiterCount++;
      while (!condition.getAsBoolean()) {
        try {
          progress.wait();
        } catch (InterruptedException interruption) {
          wasInterrupted = true;
        }
      }
      waiterCount--;
    }
    if (wasInterrupted)
      Thread.currentThread().interrupt();
  }

  /** Evaluates chunks until none is available. takeChunk forks another helper when one is. */
  private final class Helper extends RecursiveAction {
    protected void compute() {
      Thread thread = Thread.currentThread();
      synchronized (ParallelJob.this) {
        queuedHelper = null;
        // A join in a stage can run this task on a thread that is inside an earlier chunk.
        if (thread == caller || helperThreads.contains(thread))
          return;
        helperThreads.add(thread);
      }
      for (Chunk<R> chunk; (chunk = takeChunk()) != null;)
        runChunk(chunk);
      synchronized (ParallelJob.this) { helperThreads.remove(thread); }
    }
  }
}
