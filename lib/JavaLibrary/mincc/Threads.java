package mincc;

/**
 * The runtime's operations on threads and monitors. Each thread has an array of <em>events</em>,
 * which the runtime shares: the bits for which it can wait, and its status.
 */
public final class Threads {
  /** The indices in an array of events. The status is the ordinal of a Thread.State. */
  public static final int BITS = 0, STATUS = 1, EVENTS_LENGTH = 2;
  public static final int NEW = 0, RUNNABLE = 1;
  /** The events. */
  public static final int PERMIT = 1, INTERRUPT = 2;
  /** In a mask for park: the status is WAITING, although there is a timeout. */
  public static final int APPEARS_UNTIMED = 256;
  public static final long NO_TIMEOUT = -1;

  private Threads() {}

  /** Returns true if the program may start a thread. It is a constant. */
  @Requires("threads")
  public static boolean areEnabled() {
    return true;
  }

  /**
   * Has a new thread call Support.runThread. The caller keeps {@code thread} reachable until that
   * returns. Returns false if the system cannot create a thread.
   */
  @Enables("threads")
  @Symbol("mincc_thread_start")
  public static native boolean start(Thread thread, long stackSize);

  /**
   * Sets the result of getCurrent, the events and the identifier of the calling thread. Returns a
   * handle of the native thread, which is not zero.
   */
  @Requires("threads")
  @Symbol("mincc_thread_attach")
  public static native long attach(Thread thread, int[] events, long id);

  /** Sets the name that debuggers show. The native thread must not end meanwhile. */
  public static void setNativeName(long handle, String name) {
    byte[] bytes = name.getBytes();
    setNativeName(handle, bytes, bytes.length);
  }

  /** Null until the calling thread has called attach. */
  @Requires("threads") @Symbol("mincc_get_current_thread") public static native Thread getCurrent();

  /**
   * Waits until an event of {@code mask} is set, or for the timeout. It consumes a PERMIT of the
   * mask, but not an INTERRUPT.
   */
  @Requires("threads")
  @Symbol("mincc_thread_park")
  public static native void park(int mask, long nanoseconds);

  /** Sets {@code event}, and wakes the thread if it waits for that. */
  @Requires("threads")
  @Symbol("mincc_thread_send_event")
  public static native void sendEvent(int[] events, int event);

  /** One step of a spin loop. */
  @Requires("threads") @Symbol("mincc_thread_pause") public static native void pause();

  @Requires("threads") @Symbol("mincc_thread_yield") public static native void yieldProcessor();

  /** A program that asks this needs real monitors, even if it starts no thread. */
  @Enables("threads")
  @Symbol("mincc_monitor_is_held")
  public static native boolean isMonitorHeld(Object lock);

  public static void notifyWaiters(Object lock, boolean notifiesAll) {
    checkOwner(lock);
    notifyUnchecked(lock, notifiesAll);
  }

  public static void waitForNotification(Object lock, long nanoseconds)
      throws InterruptedException {
    checkOwner(lock);
    if (Thread.interrupted() || (!waitUnchecked(lock, nanoseconds) && Thread.interrupted()))
      throw new InterruptedException();
  }

  public static void sleep(long nanoseconds) throws InterruptedException {
    if (!Thread.interrupted()) {
      if (areEnabled())
        park(INTERRUPT, nanoseconds);
      else
        sleepWithoutThreads(nanoseconds);
      if (!Thread.interrupted())
        return;
    }
    throw new InterruptedException("sleep interrupted");
  }

  /** As toNanoseconds, except that zero means NO_TIMEOUT. */
  public static long toWaitTimeout(long milliseconds, int nanoseconds) {
    long timeout = toNanoseconds(milliseconds, nanoseconds);
    return timeout == 0 ? NO_TIMEOUT : timeout;
  }

  /** Saturates at 146 years, so that a deadline does not overflow either. */
  public static long toNanoseconds(long milliseconds, int nanoseconds) {
    if (milliseconds < 0)
      throw new IllegalArgumentException("timeout value is negative");
    if (nanoseconds < 0 || nanoseconds > 999_999)
      throw new IllegalArgumentException("nanosecond timeout value out of range");
    return Math.min(milliseconds, Long.MAX_VALUE / 2_000_000) * 1_000_000 + nanoseconds;
  }

  private static void checkOwner(Object lock) {
    if (!isMonitorHeld(lock))
      throw new IllegalMonitorStateException("current thread is not owner");
  }

  private static void sleepWithoutThreads(long nanoseconds) {
    BackgroundWork.run();
    nativeSleep(nanoseconds / 1_000_000, (int)(nanoseconds % 1_000_000));
  }

  @Symbol("mincc_java_sleep")
  private static native void nativeSleep(long milliseconds, int nanoseconds);

  @Symbol("mincc_thread_set_name")
  private static native void setNativeName(long handle, byte[] name, int length);

  @Symbol("mincc_monitor_notify")
  private static native void notifyUnchecked(Object lock, boolean notifiesAll);

  /** Returns false after an INTERRUPT or the timeout. */
  @Symbol("mincc_monitor_wait")
  private static native boolean waitUnchecked(Object lock, long nanoseconds);
}
