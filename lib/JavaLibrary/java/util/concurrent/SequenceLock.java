package java.util.concurrent;

import mincc.Atomic;
import mincc.Requires;
import mincc.Threads;

/**
 * Lets readers of a data structure run in parallel without writing to shared memory. A reader
 * discards its result if a writer has run meanwhile, and repeats its operation under the monitor.
 */
final class SequenceLock {
  interface Operation<T> {
    T run();
  }

  /** Increases with each write, and is odd during one. */
  volatile long version;

  /** {@code operation} must have no side effects, and must end once the writer has finished. */
  <T> T read(Operation<T> operation) {
    return Threads.areEnabled() ? readOptimistically(operation) : operation.run();
  }

  <T> T write(Operation<T> operation) {
    if (Threads.areEnabled())
      return writeExclusively(operation);
    version += 2;
    return operation.run();
  }

  @Requires("threads")
  private <T> T readOptimistically(Operation<T> operation) {
    long expectedVersion = version;
    if ((expectedVersion & 1) == 0) {
      try {
        T result = operation.run();
        if (isUnchangedSince(expectedVersion))
          return result;
      } catch (RuntimeException failure) {
        if (isUnchangedSince(expectedVersion))
          throw failure;
      }
    }
    synchronized (this) { return operation.run(); }
  }

  private boolean isUnchangedSince(long expectedVersion) {
    Atomic.fullFence();
    return version == expectedVersion;
  }

  @Requires("threads")
  private synchronized<T> T writeExclusively(Operation<T> operation) {
    Atomic.getAndSet(version, version | 1);
    try {
      return operation.run();
    } finally {
      Atomic.setRelease(version, (version | 1) + 1);
    }
  }
}
