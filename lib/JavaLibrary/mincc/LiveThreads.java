package mincc;

/** The threads that have started and not ended, in order. The list keeps them reachable. */
public final class LiveThreads {
  private static final Object lock = new Object();
  private static Thread last;
  private static int platformCount, nonDaemonCount;

  private LiveThreads() {}

  public static void add(Thread thread) {
    synchronized (lock) {
      thread.previousAlive = last;
      if (last != null)
        last.nextAlive = thread;
      last = thread;
      updateCounts(thread, 1);
    }
  }

  static void remove(Thread thread) {
    synchronized (lock) {
      if (thread.nextAlive == null)
        last = thread.previousAlive;
      else
        thread.nextAlive.previousAlive = thread.previousAlive;
      if (thread.previousAlive != null)
        thread.previousAlive.nextAlive = thread.nextAlive;
      thread.nextAlive = thread.previousAlive = null;
      updateCounts(thread, -1);
      if (nonDaemonCount == 1)
        lock.notifyAll();
    }
  }

  private static void updateCounts(Thread thread, int change) {
    if (!thread.isVirtual())
      platformCount += change;
    if (!thread.isDaemon())
      nonDaemonCount += change;
  }

  /** Waits until the calling thread is the only one that is not a daemon. */
  static void waitForNonDaemons() {
    synchronized (lock) {
      while (nonDaemonCount != 1)
        ThreadLifecycle.waitIgnoringInterrupt(lock);
    }
  }

  public static Thread[] listPlatformThreads() {
    Thread current = Thread.currentThread(); // Adds the main thread on demand.
    return Threads.areEnabled() ? copyPlatformThreads() : new Thread[] {current};
  }

  @Requires("threads")
  private static Thread[] copyPlatformThreads() {
    synchronized (lock) {
      Thread[] threads = new Thread[platformCount];
      int index = threads.length;
      for (Thread thread = last; thread != null; thread = thread.previousAlive)
        if (!thread.isVirtual())
          threads[--index] = thread;
      return threads;
    }
  }
}
