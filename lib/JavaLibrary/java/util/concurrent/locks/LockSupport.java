package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.Parking;

/** Blocks a thread until it has a permit. Each thread has at most one. */
public final class LockSupport {
  private LockSupport() {}

  public static void unpark(Thread thread) {
    if (thread != null && thread.isAlive())
      Parking.unpark(thread);
  }

  public static void park() { park(null); }

  public static void park(Object blocker) {
    Parking.park(blocker, Threads.INTERRUPT, Threads.NO_TIMEOUT);
  }

  public static void parkNanos(long nanoseconds) { parkNanos(null, nanoseconds); }

  public static void parkNanos(Object blocker, long nanoseconds) {
    if (nanoseconds > 0)
      Parking.park(blocker, Threads.INTERRUPT, nanoseconds);
  }

  public static void parkUntil(long deadline) { parkUntil(null, deadline); }

  public static void parkUntil(Object blocker, long deadline) {
    Parking.park(blocker, Threads.INTERRUPT, getTimeoutUntil(deadline));
  }

  public static Object getBlocker(Thread thread) { return thread.parkBlocker; }

  public static void setCurrentBlocker(Object blocker) {
    Atomic.setRelease(Thread.currentThread().parkBlocker, blocker);
  }

  /** Converts a {@code deadline} in milliseconds since the epoch to nanoseconds from now. */
  static long getTimeoutUntil(long deadline) {
    long now = System.currentTimeMillis();
    return deadline <= now ? 0 : TimeUnit.MILLISECONDS.toNanos(deadline - now);
  }
}
