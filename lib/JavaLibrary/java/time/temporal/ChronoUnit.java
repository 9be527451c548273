package java.time.temporal;

import java.time.Duration;
import mincc.Cold;

/** The standard units. A month or longer has its average length in the Gregorian calendar. */
public enum ChronoUnit implements TemporalUnit {
  NANOS(0, 1),
  MICROS(0, 1_000),
  MILLIS(0, 1_000_000),
  SECONDS(1, 0),
  MINUTES(60, 0),
  HOURS(3_600, 0),
  HALF_DAYS(43_200, 0),
  DAYS(86_400, 0),
  WEEKS(604_800, 0),
  MONTHS(2_629_746, 0),
  YEARS(31_556_952, 0),
  DECADES(315_569_520, 0),
  CENTURIES(3_155_695_200L, 0),
  MILLENNIA(31_556_952_000L, 0),
  ERAS(31_556_952_000_000_000L, 0),
  FOREVER(Long.MAX_VALUE, 999_999_999);

  private final Duration duration;

  @Cold
  ChronoUnit(long seconds, int nanos) {
    duration = Duration.ofSeconds(seconds, nanos);
  }

  public Duration getDuration() { return duration; }

  public boolean isTimeBased() { return ordinal() < DAYS.ordinal(); }

  public boolean isDateBased() { return !isTimeBased() && this != FOREVER; }

  public boolean isDurationEstimated() { return !isTimeBased(); }

  public boolean isSupportedBy(Temporal temporal) { return temporal.isSupported(this); }

  @SuppressWarnings("unchecked")
  public <R extends Temporal> R addTo(R temporal, long count) {
    return (R)temporal.plus(count, this);
  }

  public long between(Temporal start, Temporal end) { return start.until(end, this); }

  @Cold
  public String toString() {
    return this == HALF_DAYS ? "HalfDays" : name().charAt(0) + name().substring(1).toLowerCase();
  }
}
