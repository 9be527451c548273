package java.util;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import mincc.Atomic;

/** Runs tasks at their times, on a thread of its own. */
public class Timer {
  private static int unnamedCount;

  private final TimerThread thread;
  /** Lets the thread end once the timer is unreachable and has no tasks. */
  private final Cleaner.Cleanable shutdown;

  public Timer() { this(generateName()); }

  public Timer(boolean isDaemon) { this(generateName(), isDaemon); }

  public Timer(String name) { this(name, false); }

  public Timer(String name, boolean isDaemon) {
    thread = new TimerThread();
    thread.setName(name);
    thread.setDaemon(isDaemon);
    shutdown = Cleaner.getCommon().register(this, thread::refuseTasks);
    thread.start();
  }

  private static String generateName() { return "Timer-" + Atomic.getAndAdd(unnamedCount, 1); }

  public void schedule(TimerTask task, long delay) { add(task, getTimeAfter(delay), 0, false); }

  public void schedule(TimerTask task, Date time) { add(task, time.getTime(), 0, false); }

  public void schedule(TimerTask task, long delay, long period) {
    add(task, getTimeAfter(delay), checkPeriod(period), false);
  }

  public void schedule(TimerTask task, Date firstTime, long period) {
    long checkedPeriod = checkPeriod(period);
    add(task, firstTime.getTime(), checkedPeriod, false);
  }

  public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
    add(task, getTimeAfter(delay), checkPeriod(period), true);
  }

  public void scheduleAtFixedRate(TimerTask task, Date firstTime, long period) {
    long checkedPeriod = checkPeriod(period);
    add(task, firstTime.getTime(), checkedPeriod, true);
  }

  public void cancel() {
    thread.discardTasks();
    shutdown.clean();
  }

  public int purge() { return thread.removeCancelledTasks(); }

  private static long getTimeAfter(long delay) {
    if (delay < 0)
      throw new IllegalArgumentException("Negative delay.");
    return System.currentTimeMillis() + delay;
  }

  /** Limits the period, so that adding it to a time does not overflow. */
  private static long checkPeriod(long period) {
    if (period <= 0)
      throw new IllegalArgumentException("Non-positive period.");
    return Math.min(period, Long.MAX_VALUE / 2);
  }

  private void add(TimerTask task, long time, long period, boolean hasFixedRate) {
    if (time < 0)
      throw new IllegalArgumentException("Illegal execution time.");
    thread.add(task, time, period, hasFixedRate);
    Reference.reachabilityFence(this);
  }
}
