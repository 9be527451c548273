package mincc;

/**
 * The work that the JDK's library does in a shutdown hook: closing the handlers of loggers, and
 * writing preferences. It is not a Runnable, because every program calls it, which would make each
 * Runnable's method reachable.
 */
public abstract class ExitHook {
  /** The most recently added hook that has not started, or null. */
  private static ExitHook pending;

  private ExitHook next;

  public static synchronized void add(ExitHook hook) {
    hook.next = pending;
    pending = hook;
  }

  protected abstract void releaseResources();

  /** Runs the program's shutdown hooks and then these. It returns in at most one thread. */
  public static void run() {
    beginShutdown();
    for (ExitHook hook; (hook = pending) != null;) {
      pending = hook.next;
      hook.releaseResources();
    }
    beginHalt();
  }

  @Requires("threads")
  private static void beginShutdown() {
    Shutdown.begin();
  }

  /** Returns in at most one thread, which must then end the process. */
  @Requires("threads")
  public static void beginHalt() {
    Shutdown.beginHalt();
  }

  /** Runs the pending hooks, and then ends the process. */
  public static void exit(int status) {
    run();
    Machine.exit(status);
  }
}
