package mincc.concurrent;

import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;

/** Busy waiting. It does nothing in a program without threads. */
public final class Backoff {
  /** In pause instructions: long enough for many uncontended operations on a cache line. */
  private static final int CONFLICT_PAUSE_COUNT = 64;

  private static int processorCount;

  private Backoff() {}

  /** Follows a failed compare-and-set, so that the other thread keeps the cache line for a time. */
  @Requires("threads")
  public static void pauseAfterConflict() {
    pause(CONFLICT_PAUSE_COUNT);
  }

  @Requires("threads")
  @OutOfLine
  public static void pause(int count) {
    for (int i = 0; i < count; i++)
      Threads.pause();
  }

  @Requires("threads")
  public static int getProcessorCount() {
    if (processorCount == 0)
      processorCount = Runtime.getRuntime().availableProcessors();
    return processorCount;
  }
}
