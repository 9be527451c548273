package mincc;

/** Chooses the one thread that runs the shutdown sequence, and the one that ends the process. */
final class Shutdown {
  private static Thread exitingThread, haltingThread;

  private Shutdown() {}

  static boolean hasBegun() { return Atomic.getVolatile(exitingThread) != null; }

  /** Runs the program's hooks, or blocks forever if another thread has called this. */
  static void begin() {
    Thread current = Thread.currentThread();
    Thread owner = Atomic.compareAndExchange(exitingThread, null, current);
    if (owner == null)
      runHooks();
    else if (owner != current)
      blockForever();
  }

  /** Blocks forever if another thread has called this. */
  static void beginHalt() {
    if (!Atomic.compareAndSet(haltingThread, null, Thread.currentThread()))
      blockForever();
  }

  @Requires("shutdown-hooks")
  private static void runHooks() {
    ShutdownHooks.runAll();
  }

  private static void blockForever() { Threads.park(0, Threads.NO_TIMEOUT); }
}
