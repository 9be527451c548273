package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A time of day with a fixed offset from UTC. */
public final class OffsetTime
    implements Temporal, TemporalAdjuster, Comparable<OffsetTime>, Serializable {
  public static final OffsetTime MIN = of(LocalTime.MIN, ZoneOffset.MAX);
  public static final OffsetTime MAX = of(LocalTime.MAX, ZoneOffset.MIN);

  private final LocalTime time;
  private final ZoneOffset offset;

  private OffsetTime(LocalTime time, ZoneOffset offset) {
    this.time = Objects.requireNonNull(time, "time");
    this.offset = Objects.requireNonNull(offset, "offset");
  }

  public static OffsetTime now() { return now(Clock.systemDefaultZone()); }

  public static OffsetTime now(ZoneId zone) { return now(Clock.system(zone)); }

  public static OffsetTime now(Clock clock) {
    return ofInstant(Objects.requireNonNull(clock, "clock").instant(), clock.getZone());
  }

  public static OffsetTime parse(CharSequence text) {
    return parse(text, DateTimeFormatter.ISO_OFFSET_TIME);
  }

  public static OffsetTime parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, OffsetTime::from);
  }

  public static OffsetTime of(LocalTime time, ZoneOffset offset) {
    return new OffsetTime(time, offset);
  }

  public static OffsetTime of(int hour, int minute, int second, int nano, ZoneOffset offset) {
    return of(LocalTime.of(hour, minute, second, nano), offset);
  }

  public static OffsetTime ofInstant(Instant instant, ZoneId zone) {
    return of(LocalTime.ofInstant(instant, zone), zone.getRules().getOffset(instant));
  }

  public static OffsetTime from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "OffsetTime",
                                   v -> of(LocalTime.from(v), ZoneOffset.from(v)));
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field.isTimeBased() || field == ChronoField.OFFSET_SECONDS
                                        : field != null && field.isSupportedBy(this);
  }

  public boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit ? unit.isTimeBased()
                                      : unit != null && unit.isSupportedBy(this);
  }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    return field.isTimeBased() ? time.getLong(field) : offset.getLong(field);
  }

  public ZoneOffset getOffset() { return offset; }

  public OffsetTime withOffsetSameLocal(ZoneOffset offset) { return of(time, offset); }

  public OffsetTime withOffsetSameInstant(ZoneOffset other) {
    return of(time.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other);
  }

  public LocalTime toLocalTime() { return time; }

  public OffsetTime with(TemporalAdjuster adjuster) {
    return (OffsetTime)adjuster.adjustInto(this);
  }

  public OffsetTime with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    return field == ChronoField.OFFSET_SECONDS
        ? of(time, ZoneOffset.ofTotalSeconds(standard.checkValidIntValue(value)))
        : withLocal(time.with(field, value));
  }

  public OffsetTime plus(long count, TemporalUnit unit) {
    return unit instanceof ChronoUnit ? withLocal(time.plus(count, unit)) : unit.addTo(this, count);
  }

  public int getHour() { return time.getHour(); }

  public int getMinute() { return time.getMinute(); }

  public int getSecond() { return time.getSecond(); }

  public int getNano() { return time.getNano(); }

  public OffsetTime withHour(int value) { return withLocal(time.withHour(value)); }

  public OffsetTime withMinute(int value) { return withLocal(time.withMinute(value)); }

  public OffsetTime withSecond(int value) { return withLocal(time.withSecond(value)); }

  public OffsetTime withNano(int value) { return withLocal(time.withNano(value)); }

  public OffsetTime truncatedTo(TemporalUnit unit) { return withLocal(time.truncatedTo(unit)); }

  public OffsetTime plus(TemporalAmount amount) {
    return (OffsetTime)Objects.requireNonNull(amount, "amountToAdd").addTo(this);
  }

  public OffsetTime minus(TemporalAmount amount) {
    return (OffsetTime)Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
  }

  public OffsetTime minus(long count, TemporalUnit unit) {
    return (OffsetTime)DateTimeSupport.subtract(this, count, unit);
  }

  public OffsetTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }

  public OffsetTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }

  public OffsetTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }

  public OffsetTime plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }

  public OffsetTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }

  public OffsetTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }

  public OffsetTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }

  public OffsetTime minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, null, ChronoUnit.NANOS, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    return offset.adjustInto(time.adjustInto(temporal));
  }

  public long until(Temporal end, TemporalUnit unit) {
    OffsetTime last = from(end);
    if (!(unit instanceof ChronoUnit))
      return unit.between(this, last);
    return (last.toUtcNanos() - toUtcNanos()) /
        DateTimeSupport.requireUnit(this, unit).getDuration().toNanos();
  }

  public String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  public OffsetDateTime atDate(LocalDate date) { return OffsetDateTime.of(date, time, offset); }

  public long toEpochSecond(LocalDate date) { return time.toEpochSecond(date, offset); }

  public int compareTo(OffsetTime other) {
    int order = Long.compare(toUtcNanos(), other.toUtcNanos());
    return order != 0 ? order : time.compareTo(other.time);
  }

  public boolean isAfter(OffsetTime other) { return toUtcNanos() > other.toUtcNanos(); }

  public boolean isBefore(OffsetTime other) { return toUtcNanos() < other.toUtcNanos(); }

  public boolean isEqual(OffsetTime other) { return toUtcNanos() == other.toUtcNanos(); }

  public boolean equals(Object other) {
    return other instanceof OffsetTime that && compareTo(that) == 0;
  }

  public int hashCode() { return time.hashCode() ^ offset.hashCode(); }

  public String toString() { return "" + time + offset; }

  private long toUtcNanos() {
    return time.toNanoOfDay() - offset.getTotalSeconds() * DateTimeSupport.NANOS_PER_SECOND;
  }

  private OffsetTime withLocal(LocalTime local) { return of(local, offset); }
}
