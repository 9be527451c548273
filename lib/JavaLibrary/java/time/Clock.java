package java.time;

import java.io.Serializable;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A source of the current instant, with a time zone. */
public abstract class Clock implements InstantSource {
  protected Clock() {}

  public static Clock systemUTC() { return SystemClock.UTC; }

  public static Clock systemDefaultZone() { return system(ZoneId.systemDefault()); }

  public static Clock system(ZoneId zone) { return SystemClock.UTC.withZone(zone); }

  public static Clock tickMillis(ZoneId zone) { return tick(system(zone), Duration.ofMillis(1)); }

  public static Clock tickSeconds(ZoneId zone) { return tick(system(zone), Duration.ofSeconds(1)); }

  public static Clock tickMinutes(ZoneId zone) { return tick(system(zone), Duration.ofMinutes(1)); }

  public static Clock tick(Clock base, Duration period) {
    Objects.requireNonNull(base, "baseClock");
    if (Objects.requireNonNull(period, "tickDuration").isNegative())
      throw new IllegalArgumentException("Tick duration must not be negative");
    long nanos = period.toNanos();
    if (nanos % 1_000_000 != 0 && DateTimeSupport.NANOS_PER_SECOND % nanos != 0)
      throw new IllegalArgumentException("Invalid tick duration");
    return nanos <= 1 ? base : new TickClock(base, period);
  }

  public static Clock fixed(Instant instant, ZoneId zone) {
    return new FixedClock(Objects.requireNonNull(instant, "fixedInstant"), zone);
  }

  public static Clock offset(Clock base, Duration offset) {
    Objects.requireNonNull(base, "baseClock");
    return Objects.requireNonNull(offset, "offsetDuration").isZero()
        ? base
        : new OffsetClock(base, offset);
  }

  public abstract ZoneId getZone();

  public abstract Clock withZone(ZoneId zone);

  public abstract Instant instant();

  /** A clock that is identified by its class and up to two values. {@code first} may be null. */
  private abstract static class ValueClock<A, B> extends Clock implements Serializable {
    final A first;
    final B second;

    ValueClock(A first, B second) {
      this.first = first;
      this.second = Objects.requireNonNull(second, "zone");
    }

    public boolean equals(Object other) {
      return other instanceof ValueClock < ?, ? > that && getClass() == that.getClass() &&
                                                    Objects.equals(first, that.first) &&
                                                    second.equals(that.second);
    }

    public int hashCode() {
      return first == null ? second.hashCode() + 1 : first.hashCode() ^ second.hashCode();
    }

    public String toString() {
      return getClass().getSimpleName() + "[" + (first == null ? "" : first + ",") + second + "]";
    }
  }

  private static final class SystemClock extends ValueClock<Void, ZoneId> {
    static final Clock UTC = new SystemClock(ZoneOffset.UTC);

    SystemClock(ZoneId zone) { super(null, zone); }

    public ZoneId getZone() { return second; }

    public Clock withZone(ZoneId zone) { return zone == second ? this : new SystemClock(zone); }

    public Instant instant() { return Instant.now(); }
  }

  private static final class FixedClock extends ValueClock<Instant, ZoneId> {
    FixedClock(Instant instant, ZoneId zone) { super(instant, zone); }

    public ZoneId getZone() { return second; }

    public Clock withZone(ZoneId zone) { return new FixedClock(first, zone); }

    public Instant instant() { return first; }
  }

  static final class SourceClock extends ValueClock<InstantSource, ZoneId> {
    SourceClock(InstantSource source, ZoneId zone) { super(source, zone); }

    public ZoneId getZone() { return second; }

    public Clock withZone(ZoneId zone) { return new SourceClock(first, zone); }

    public Instant instant() { return first.instant(); }
  }

  private static final class OffsetClock extends ValueClock<Clock, Duration> {
    OffsetClock(Clock base, Duration offset) { super(base, offset); }

    public ZoneId getZone() { return first.getZone(); }

    public Clock withZone(ZoneId zone) { return new OffsetClock(first.withZone(zone), second); }

    public Instant instant() { return first.instant().plus(second); }
  }

  private static final class TickClock extends ValueClock<Clock, Duration> {
    TickClock(Clock base, Duration period) { super(base, period); }

    public ZoneId getZone() { return first.getZone(); }

    public Clock withZone(ZoneId zone) { return new TickClock(first.withZone(zone), second); }

    public Instant instant() {
      if (second.toNanos() % 1_000_000 != 0) {
        Instant instant = first.instant();
        return instant.minusNanos(instant.getNano() % second.toNanos());
      }
      long millis = first.millis();
      return Instant.ofEpochMilli(millis - Math.floorMod(millis, second.toMillis()));
    }

    public int hashCode() { return first.hashCode() ^ Long.hashCode(second.toNanos()); }
  }
}
