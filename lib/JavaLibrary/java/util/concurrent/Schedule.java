package java.util.concurrent;

/** The time at which a delayed task is next due, and its period. */
final class Schedule {
  /** About 73 years, so that the difference of two due times cannot overflow. */
  private static final long MAX_DELAY = Long.MAX_VALUE >> 2;

  private volatile long dueTime;
  private long period;
  private boolean isFixedRate;

  Schedule(long delay, TimeUnit unit) {
    dueTime = System.nanoTime() + Math.clamp(unit.toNanos(delay), 0, MAX_DELAY);
  }

  Schedule(long initialDelay, long period, TimeUnit unit, boolean isFixedRate) {
    this(initialDelay, unit);
    if (period <= 0)
      throw new IllegalArgumentException();
    this.period = Math.min(unit.toNanos(period), MAX_DELAY);
    this.isFixedRate = isFixedRate;
  }

  boolean isPeriodic() { return period != 0; }

  /** Sets the due time of the next period. */
  void advance() { dueTime = (isFixedRate ? dueTime : System.nanoTime()) + period; }

  long getDelay(TimeUnit unit) {
    return unit.convert(dueTime - System.nanoTime(), TimeUnit.NANOSECONDS);
  }

  int compareTo(Schedule other) { return Long.signum(dueTime - other.dueTime); }

  int compareTo(Delayed other) {
    return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
  }
}
