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
import java.time.temporal.ValueRange;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A time of day, without a time zone. Arithmetic wraps around at midnight. */
public final class LocalTime
    implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable {
  public static final LocalTime MIDNIGHT = new LocalTime(0);
  public static final LocalTime NOON = new LocalTime(DateTimeSupport.NANOS_PER_DAY / 2);
  public static final LocalTime MIN = MIDNIGHT;
  public static final LocalTime MAX = new LocalTime(DateTimeSupport.NANOS_PER_DAY - 1);

  private final long nanoOfDay;

  private LocalTime(long nanoOfDay) { this.nanoOfDay = nanoOfDay; }

  public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }

  public static LocalTime of(int hour, int minute, int second) {
    return of(hour, minute, second, 0);
  }

  public static LocalTime of(int hour, int minute, int second, int nano) {
    int seconds = 3600 * DateTimeSupport.checkRange("HourOfDay", hour, 0, 23) +
                  60 * DateTimeSupport.checkRange("MinuteOfHour", minute, 0, 59) +
                  DateTimeSupport.checkRange("SecondOfMinute", second, 0, 59);
    return new LocalTime(
        seconds * DateTimeSupport.NANOS_PER_SECOND +
        DateTimeSupport.checkRange("NanoOfSecond", nano, 0, DateTimeSupport.NANOS_PER_SECOND - 1));
  }

  public static LocalTime ofSecondOfDay(long second) {
    return new LocalTime(
        DateTimeSupport.checkRange("SecondOfDay", second, 0, DateTimeSupport.SECONDS_PER_DAY - 1) *
        DateTimeSupport.NANOS_PER_SECOND);
  }

  public static LocalTime ofNanoOfDay(long nano) {
    DateTimeSupport.checkRange("NanoOfDay", nano, 0, DateTimeSupport.NANOS_PER_DAY - 1);
    return new LocalTime(nano);
  }

  public static LocalTime parse(CharSequence text) {
    return parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
  }

  public int getHour() { return toSecondOfDay() / 3600; }

  public int getMinute() { return toSecondOfDay() / 60 % 60; }

  public int getSecond() { return toSecondOfDay() % 60; }

  public int getNano() { return (int)(nanoOfDay % DateTimeSupport.NANOS_PER_SECOND); }

  public int toSecondOfDay() { return (int)(nanoOfDay / DateTimeSupport.NANOS_PER_SECOND); }

  public long toNanoOfDay() { return nanoOfDay; }

  public LocalTime withHour(int hour) { return of(hour, getMinute(), getSecond(), getNano()); }

  public LocalTime withMinute(int minute) { return of(getHour(), minute, getSecond(), getNano()); }

  public LocalTime withSecond(int second) { return of(getHour(), getMinute(), second, getNano()); }

  public LocalTime withNano(int nano) { return of(getHour(), getMinute(), getSecond(), nano); }

  public LocalTime plus(long count, TemporalUnit unit) {
    if (!(unit instanceof ChronoUnit))
      return unit.addTo(this, count);
    long unitNanos = getNanosPerUnit(unit);
    long result = nanoOfDay + count % (DateTimeSupport.NANOS_PER_DAY / unitNanos) * unitNanos;
    return new LocalTime(Math.floorMod(result, DateTimeSupport.NANOS_PER_DAY));
  }

  public LocalTime minus(long count, TemporalUnit unit) {
    return (LocalTime)DateTimeSupport.subtract(this, count, unit);
  }

  public LocalTime plus(TemporalAmount amount) { return (LocalTime)amount.addTo(this); }

  public LocalTime minus(TemporalAmount amount) { return (LocalTime)amount.subtractFrom(this); }

  public LocalTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }

  public LocalTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }

  public LocalTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }

  public LocalTime plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }

  public LocalTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }

  public LocalTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }

  public LocalTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }

  public LocalTime minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }

  public LocalDateTime atDate(LocalDate date) { return LocalDateTime.of(date, this); }

  public String format(DateTimeFormatter formatter) { return formatter.format(this); }

  public boolean isBefore(LocalTime other) { return compareTo(other) < 0; }

  public boolean isAfter(LocalTime other) { return compareTo(other) > 0; }

  public int compareTo(LocalTime other) { return Long.compare(nanoOfDay, other.nanoOfDay); }

  public static LocalTime now() { return LocalDateTime.now().toLocalTime(); }

  public static LocalTime now(ZoneId zone) { return now(Clock.system(zone)); }

  public static LocalTime now(Clock clock) { return LocalDateTime.now(clock).toLocalTime(); }

  public static LocalTime ofInstant(Instant instant, ZoneId zone) {
    Objects.requireNonNull(instant, "instant");
    ZoneOffset offset = Objects.requireNonNull(zone, "zone").getRules().getOffset(instant);
    return new LocalTime(instant.getNano())
        .plusSeconds(instant.getEpochSecond() + offset.getTotalSeconds());
  }

  public static LocalTime from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "LocalTime", v -> v.query(TemporalQueries.localTime()));
  }

  public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, LocalTime::from);
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field.isTimeBased()
                                        : field != null && field.isSupportedBy(this);
  }

  public boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit ? unit.isTimeBased()
                                      : unit != null && unit.isSupportedBy(this);
  }

  public int get(TemporalField field) { return DateTimeSupport.getInt(this, field); }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    ValueRange range = DateTimeSupport.requireField(this, field).range();
    long valueCount = range.getMaximum() - range.getMinimum() + 1;
    long value = nanoOfDay / getNanosPerUnit(field.getBaseUnit()) % valueCount;
    // A clock shows its largest hour instead of 0.
    return value < range.getMinimum() ? valueCount : value;
  }

  public LocalTime with(TemporalAdjuster adjuster) { return (LocalTime)adjuster.adjustInto(this); }

  public LocalTime with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    standard.checkValidValue(value);
    long valueCount = field.range().getMaximum() - field.range().getMinimum() + 1;
    long distance = value % valueCount - getLong(field) % valueCount;
    TemporalUnit unit = field.getBaseUnit();
    boolean isFraction = unit == ChronoUnit.MICROS || unit == ChronoUnit.MILLIS;
    return (isFraction ? truncatedTo(unit) : this).plus(distance, unit);
  }

  public LocalTime truncatedTo(TemporalUnit unit) {
    return new LocalTime(nanoOfDay - nanoOfDay % Duration.getTruncationNanos(unit));
  }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, null, ChronoUnit.NANOS, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.NANO_OF_DAY, nanoOfDay);
  }

  public long until(Temporal end, TemporalUnit unit) {
    LocalTime endTime = from(end);
    return unit instanceof ChronoUnit ? (endTime.nanoOfDay - nanoOfDay) / getNanosPerUnit(unit)
                                      : unit.between(this, endTime);
  }

  public OffsetTime atOffset(ZoneOffset offset) { return OffsetTime.of(this, offset); }

  public long toEpochSecond(LocalDate date, ZoneOffset offset) {
    return atDate(date).toEpochSecond(offset);
  }

  public boolean equals(Object other) {
    return other instanceof LocalTime that && nanoOfDay == that.nanoOfDay;
  }

  public int hashCode() { return Long.hashCode(nanoOfDay); }

  public String toString() {
    return getSecond() == 0 && getNano() == 0 ? formatHourAndMinute() : formatWithSeconds();
  }

  String formatWithSeconds() {
    return formatHourAndMinute() + ":" + DateTimeSupport.padWithZeros(getSecond(), 2) +
        DateTimeSupport.formatFraction(getNano(), 3);
  }

  private String formatHourAndMinute() {
    return DateTimeSupport.padWithZeros(getHour(), 2) + ":" +
        DateTimeSupport.padWithZeros(getMinute(), 2);
  }

  private static long getNanosPerUnit(TemporalUnit unit) {
    if (!unit.isTimeBased())
      throw DateTimeSupport.createUnitException(unit);
    return unit.getDuration().toNanos();
  }
}
