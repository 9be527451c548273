package mincc.concurrent;

import java.util.concurrent.TimeUnit;
import mincc.Atomic;
import mincc.BackgroundWork;
import mincc.Requires;
import mincc.Symbol;
import mincc.Threads;

/** Blocks and wakes threads. A timeout is in nanoseconds, or is Threads.NO_TIMEOUT. */
public final class Parking {
  private Parking() {}

  /** Waits for the calling thread's permit, an event of {@code mask}, or the timeout. */
  public static void park(Object blocker, int mask, long timeout) {
    Thread current = Thread.currentThread();
    if (blocker != null)
      Atomic.setRelease(current.parkBlocker, blocker);
    if (Threads.areEnabled())
      Threads.park(mask | Threads.PERMIT, timeout);
    else if ((current.events[Threads.BITS] & (mask | Threads.PERMIT)) != 0)
      current.events[Threads.BITS] &= ~Threads.PERMIT;
    else
      sleep(timeout);
    if (blocker != null)
      Atomic.setRelease(current.parkBlocker, null);
  }

  public static void unpark(Thread thread) {
    if (Threads.areEnabled())
      Threads.sendEvent(thread.events, Threads.PERMIT);
    else
      thread.events[Threads.BITS] |= Threads.PERMIT;
  }

  /** Blocks the only thread of a program, which nothing can wake. */
  static void sleep(long timeout) {
    BackgroundWork.run();
    while (timeout == Threads.NO_TIMEOUT)
      nativeSleep(Integer.MAX_VALUE, 0);
    nativeSleep(timeout / 1_000_000, (int)(timeout % 1_000_000));
  }

  /** Converts {@code duration} to a timeout, which is never NO_TIMEOUT. */
  public static long toTimeout(long duration, TimeUnit unit) {
    return Math.max(unit.toNanos(duration), 0);
  }

  /** Returns the {@code start} argument of getRemaining. */
  public static long getStart(long timeout) { return timeout > 0 ? System.nanoTime() : 0; }

  /** Returns the rest of {@code timeout}, which is zero once it has elapsed. */
  public static long getRemaining(long timeout, long start) {
    return timeout > 0 ? Math.max(timeout - (System.nanoTime() - start), 0) : timeout;
  }

  /** Returns true if {@code mask} has Threads.INTERRUPT and the calling thread is interrupted. */
  public static boolean isInterrupted(int mask) {
    return (Atomic.getVolatile(Thread.currentThread().events[Threads.BITS]) & mask) != 0;
  }

  public static void checkNotInterrupted() throws InterruptedException {
    if (Thread.interrupted())
      throw new InterruptedException();
  }

  /** Returns the calling thread, or null in a program without threads. */
  @Requires("threads")
  public static Thread findCurrentThread() {
    return Thread.currentThread();
  }

  @Symbol("mincc_java_sleep")
  private static native void nativeSleep(long milliseconds, int nanoseconds);
}
