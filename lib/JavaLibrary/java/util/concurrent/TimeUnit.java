package java.util.concurrent;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Objects;

/** A unit of duration. Conversions truncate, and saturate instead of overflowing. */
public enum TimeUnit {
  NANOSECONDS(1L),
  MICROSECONDS(1_000L),
  MILLISECONDS(1_000_000L),
  SECONDS(1_000_000_000L),
  MINUTES(60_000_000_000L),
  HOURS(3_600_000_000_000L),
  DAYS(86_400_000_000_000L);

  private final long nanoseconds;

  TimeUnit(long nanoseconds) { this.nanoseconds = nanoseconds; }

  public long convert(long duration, TimeUnit unit) {
    if (unit.nanoseconds <= nanoseconds)
      return duration / (nanoseconds / unit.nanoseconds);
    long factor = unit.nanoseconds / nanoseconds;
    long maxDuration = Long.MAX_VALUE / factor;
    return duration > maxDuration ? Long.MAX_VALUE
    : duration < -maxDuration     ? Long.MIN_VALUE
                                  : duration * factor;
  }

  public long convert(Duration duration) {
    // The seconds and the nanoseconds get the same sign, so that both truncate towards zero.
    boolean borrows = duration.getSeconds() < 0 && duration.getNano() > 0;
    long whole = convert(duration.getSeconds() + (borrows ? 1 : 0), SECONDS);
    long fraction = convert(duration.getNano() - (borrows ? SECONDS.nanoseconds : 0), NANOSECONDS);
    long sum = whole + fraction;
    return ((whole ^ sum) & (fraction ^ sum)) >= 0 ? sum
    : whole < 0                                    ? Long.MIN_VALUE
                                                   : Long.MAX_VALUE;
  }

  public static TimeUnit of(ChronoUnit unit) {
    Objects.requireNonNull(unit, "chronoUnit");
    for (TimeUnit candidate : values())
      if (candidate.toChronoUnit() == unit)
        return candidate;
    throw new IllegalArgumentException("No TimeUnit equivalent for " + unit);
  }

  /** The units of both enums are in the same order, except that this one lacks half days. */
  public ChronoUnit toChronoUnit() {
    return this == DAYS ? ChronoUnit.DAYS : ChronoUnit.values()[ordinal()];
  }

  public long toNanos(long duration) { return NANOSECONDS.convert(duration, this); }

  public long toMicros(long duration) { return MICROSECONDS.convert(duration, this); }

  public long toMillis(long duration) { return MILLISECONDS.convert(duration, this); }

  public long toSeconds(long duration) { return SECONDS.convert(duration, this); }

  public long toMinutes(long duration) { return MINUTES.convert(duration, this); }

  public long toHours(long duration) { return HOURS.convert(duration, this); }

  public long toDays(long duration) { return DAYS.convert(duration, this); }

  public void sleep(long duration) throws InterruptedException {
    if (duration > 0)
      Thread.sleep(toMillis(duration), getExcessNanos(duration));
  }

  public void timedJoin(Thread thread, long duration) throws InterruptedException {
    if (duration > 0)
      thread.join(toMillis(duration), getExcessNanos(duration));
  }

  public void timedWait(Object lock, long duration) throws InterruptedException {
    if (duration > 0)
      lock.wait(toMillis(duration), getExcessNanos(duration));
  }

  /** Returns the part of {@code duration} that toMillis truncates. */
  private int getExcessNanos(long duration) { return (int)(toNanos(duration) % 1_000_000); }
}
