package mincc;

/** Starts, runs, ends and joins threads. It is in this package so that stack traces omit it. */
public final class ThreadLifecycle {
  /** At the system's limit, the start of a virtual thread waits for another thread to end. */
  private static final int MAX_RETRY_COUNT = 10_000, RETRY_NANOSECONDS = 1_000_000;

  private ThreadLifecycle() {}

  public static void start(Thread thread, long stackSize) {
    if (!Atomic.compareAndSet(thread.events[Threads.STATUS], Threads.NEW, Threads.RUNNABLE))
      throw new IllegalThreadStateException(thread.isVirtual() ? "Already started" : null);
    LiveThreads.add(thread);
    for (int retryCount = 0; !Threads.start(thread, stackSize); retryCount++) {
      if (!thread.isVirtual() || retryCount == MAX_RETRY_COUNT) {
        LiveThreads.remove(thread);
        Atomic.setVolatile(thread.events[Threads.STATUS], Threads.NEW);
        throw new OutOfMemoryError("unable to create native thread: possibly out of memory or "
                                   + "process/resource limits reached");
      }
      Threads.park(0, RETRY_NANOSECONDS);
    }
  }

  /** Starts a daemon of the library, which inherits nothing from the calling thread. */
  public static void startSystemThread(String name, Runnable task) {
    Thread thread = new Thread(ThreadGroup.getSystem(), task, name, 0, false);
    thread.setDaemon(true);
    thread.start();
  }

  static void run(Thread thread) {
    try {
      thread.$attach();
      thread.run();
    } catch (Throwable thrown) {
      thread.$dispatchUncaught(thrown);
    } finally {
      terminate(thread);
    }
  }

  private static void terminate(Thread thread) {
    LiveThreads.remove(thread);
    thread.$terminate();
    Machine.keepAlive(thread); // The runtime uses its events until the monitor is released.
  }

  /**
   * Ends the main thread, and waits for all others that are not daemons. As in the JDK, the native
   * thread continues under another identity.
   */
  static void finishMainThread() {
    Thread main = Thread.currentThread();
    Thread successor = new Thread(null, null, "DestroyJavaVM", 0, false);
    successor.events[Threads.STATUS] = Threads.RUNNABLE;
    LiveThreads.add(successor);
    terminate(main);
    successor.$attach();
    LiveThreads.waitForNonDaemons();
  }

  /** {@code timeout} is in nanoseconds, or Threads.NO_TIMEOUT. */
  public static void join(Thread thread, long timeout) throws InterruptedException {
    boolean isTimed = timeout != Threads.NO_TIMEOUT;
    long start = isTimed ? System.nanoTime() : 0;
    synchronized (thread) {
      for (long remaining = timeout; thread.isAlive();) {
        Threads.waitForNotification(thread, remaining);
        if (isTimed && (remaining = timeout - (System.nanoTime() - start)) <= 0)
          return;
      }
    }
  }

  /** Waits once on {@code lock}, for a thread that has no use for its interrupt status. */
  public static void waitIgnoringInterrupt(Object lock) {
    try {
      lock.wait();
    } catch (InterruptedException ignored) {
      // The caller tests its condition again.
    }
  }
}
