package mincc;

import java.util.IdentityHashMap;
import java.util.Objects;

/** The threads of Runtime.addShutdownHook, and the signals that start them. */
public final class ShutdownHooks {
  /** Null until the first hook is added. The values are unused. */
  private static IdentityHashMap<Thread, Thread> hooks;

  private ShutdownHooks() {}

  @Enables("shutdown-hooks")
  public static synchronized void add(Thread hook) {
    checkNotShuttingDown();
    if (hook.isAlive())
      throw new IllegalArgumentException("Hook already running");
    if (hooks == null) {
      ThreadLifecycle.startSystemThread("Signal Dispatcher",
                                        () -> ExitHook.exit(128 + waitForSignal()));
      interceptSignals();
      hooks = new IdentityHashMap<>();
    }
    if (hooks.put(hook, hook) != null)
      throw new IllegalArgumentException("Hook previously registered");
  }

  public static synchronized boolean remove(Thread hook) {
    checkNotShuttingDown();
    Objects.requireNonNull(hook);
    return hooks != null && hooks.remove(hook) != null;
  }

  /** Starts all hooks, and waits for their ends. */
  static void runAll() {
    Thread[] threads = listHooks();
    for (Thread hook : threads) {
      try {
        hook.start();
      } catch (IllegalThreadStateException alreadyStarted) {
        // The program has started the hook itself.
      }
    }
    for (Thread hook : threads)
      synchronized (hook) {
        while (hook.isAlive())
          ThreadLifecycle.waitIgnoringInterrupt(hook);
      }
  }

  private static synchronized Thread[] listHooks() {
    return hooks == null ? new Thread[0] : hooks.keySet().toArray(new Thread[0]);
  }

  private static void checkNotShuttingDown() {
    if (Shutdown.hasBegun())
      throw new IllegalStateException("Shutdown in progress");
  }

  /** Passes SIGHUP, SIGINT and SIGTERM to waitForSignal, unless they are ignored. */
  @Symbol("mincc_intercept_shutdown_signals") private static native void interceptSignals();

  /** Returns the signal's number. */
  @Symbol("mincc_wait_for_shutdown_signal") private static native int waitForSignal();
}
