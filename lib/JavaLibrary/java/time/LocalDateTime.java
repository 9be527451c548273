package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Objects;
import java.util.TimeZone;
import mincc.Cold;
import mincc.DateTimeSupport;

/** A date with a time of day, without a time zone. */
public final class LocalDateTime
    implements Temporal, TemporalAdjuster, ChronoLocalDateTime<LocalDate>, Serializable {
  public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN);
  public static final LocalDateTime MAX = of(LocalDate.MAX, LocalTime.MAX);

  private final LocalDate date;
  private final LocalTime time;

  private LocalDateTime(LocalDate date, LocalTime time) {
    this.date = date;
    this.time = time;
  }

  public static LocalDateTime of(LocalDate date, LocalTime time) {
    return new LocalDateTime(Objects.requireNonNull(date, "date"),
                             Objects.requireNonNull(time, "time"));
  }

  public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
    return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
  }

  public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
    return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
  }

  public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second,
                                 int nano) {
    return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
  }

  public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
    return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
  }

  public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
    return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
  }

  public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second,
                                 int nano) {
    return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
  }

  public static LocalDateTime parse(CharSequence text) {
    return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
  }

  public LocalDate toLocalDate() { return date; }

  public LocalTime toLocalTime() { return time; }

  public int getYear() { return date.getYear(); }

  public Month getMonth() { return date.getMonth(); }

  public int getMonthValue() { return date.getMonthValue(); }

  public int getDayOfMonth() { return date.getDayOfMonth(); }

  public int getDayOfYear() { return date.getDayOfYear(); }

  public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }

  public int getHour() { return time.getHour(); }

  public int getMinute() { return time.getMinute(); }

  public int getSecond() { return time.getSecond(); }

  public int getNano() { return time.getNano(); }

  public LocalDateTime withYear(int value) { return of(date.withYear(value), time); }

  public LocalDateTime withMonth(int value) { return of(date.withMonth(value), time); }

  public LocalDateTime withDayOfMonth(int value) { return of(date.withDayOfMonth(value), time); }

  public LocalDateTime withHour(int value) { return of(date, time.withHour(value)); }

  public LocalDateTime withMinute(int value) { return of(date, time.withMinute(value)); }

  public LocalDateTime withSecond(int value) { return of(date, time.withSecond(value)); }

  public LocalDateTime withNano(int value) { return of(date, time.withNano(value)); }

  public LocalDateTime plus(long count, TemporalUnit unit) {
    if (!(unit instanceof ChronoUnit))
      return unit.addTo(this, count);
    if (!unit.isTimeBased())
      return of(date.plus(count, unit), time);
    long unitNanos = unit.getDuration().toNanos();
    long unitsPerDay = DateTimeSupport.NANOS_PER_DAY / unitNanos;
    long carriedDays = Math.floorDiv(time.toNanoOfDay() + count % unitsPerDay * unitNanos,
                                     DateTimeSupport.NANOS_PER_DAY);
    return of(date.plusDays(count / unitsPerDay + carriedDays), time.plus(count, unit));
  }

  public LocalDateTime minus(long count, TemporalUnit unit) {
    return (LocalDateTime)DateTimeSupport.subtract(this, count, unit);
  }

  public LocalDateTime plus(TemporalAmount amount) { return (LocalDateTime)amount.addTo(this); }

  public LocalDateTime minus(TemporalAmount amount) {
    return (LocalDateTime)amount.subtractFrom(this);
  }

  public LocalDateTime plusYears(long count) { return plus(count, ChronoUnit.YEARS); }

  public LocalDateTime plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }

  public LocalDateTime plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }

  public LocalDateTime plusDays(long count) { return plus(count, ChronoUnit.DAYS); }

  public LocalDateTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }

  public LocalDateTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }

  public LocalDateTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }

  public LocalDateTime plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }

  public LocalDateTime minusYears(long count) { return minus(count, ChronoUnit.YEARS); }

  public LocalDateTime minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }

  public LocalDateTime minusWeeks(long count) { return minus(count, ChronoUnit.WEEKS); }

  public LocalDateTime minusDays(long count) { return minus(count, ChronoUnit.DAYS); }

  public LocalDateTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }

  public LocalDateTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }

  public LocalDateTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }

  public LocalDateTime minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }

  public long until(Temporal end, TemporalUnit unit) {
    LocalDateTime endDateTime = from(end);
    if (!(unit instanceof ChronoUnit))
      return unit.between(this, endDateTime);
    if (unit.isTimeBased())
      return endDateTime.getTimeSinceEpoch().minus(getTimeSinceEpoch()).countUnits(unit);
    int direction = Integer.signum(endDateTime.date.compareTo(date));
    boolean lastIsPartial = direction * endDateTime.time.compareTo(time) < 0;
    return date.until(lastIsPartial ? endDateTime.date.minusDays(direction) : endDateTime.date,
                      unit);
  }

  /** It avoids Clock and ZoneId, which take longer to compile than TimeZone. */
  @Cold
  public static LocalDateTime now() {
    Instant now = Instant.now();
    int offset = TimeZone.getDefaultOffset(now.getEpochSecond() * 1000) / 1000;
    return ofLocalSecond(now.getEpochSecond() + offset, now.getNano());
  }

  public static LocalDateTime now(ZoneId zone) { return now(Clock.system(zone)); }

  public static LocalDateTime now(Clock clock) {
    return ofInstant(Objects.requireNonNull(clock, "clock").instant(), clock.getZone());
  }

  public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
    Objects.requireNonNull(instant, "instant");
    ZoneOffset offset = Objects.requireNonNull(zone, "zone").getRules().getOffset(instant);
    return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), offset);
  }

  public static LocalDateTime ofEpochSecond(long epochSecond, int nano, ZoneOffset offset) {
    Objects.requireNonNull(offset, "offset");
    DateTimeSupport.checkRange("NanoOfSecond", nano, 0, DateTimeSupport.NANOS_PER_SECOND - 1);
    return ofLocalSecond(epochSecond + offset.getTotalSeconds(), nano);
  }

  private static LocalDateTime ofLocalSecond(long second, int nano) {
    long secondOfDay = Math.floorMod(second, DateTimeSupport.SECONDS_PER_DAY);
    return of(LocalDate.ofEpochDay(Math.floorDiv(second, DateTimeSupport.SECONDS_PER_DAY)),
              LocalTime.ofNanoOfDay(secondOfDay * DateTimeSupport.NANOS_PER_SECOND + nano));
  }

  public static LocalDateTime from(TemporalAccessor value) {
    return value instanceof LocalDateTime dateTime
        ? dateTime
        : DateTimeSupport.convert(value, "LocalDateTime",
                                  v -> of(LocalDate.from(v), LocalTime.from(v)));
  }

  public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, LocalDateTime::from);
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field.isDateBased() || field.isTimeBased()
                                        : field != null && field.isSupportedBy(this);
  }

  public ValueRange range(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.rangeRefinedBy(this);
    return field.isTimeBased() ? field.range() : date.range(field);
  }

  public int get(TemporalField field) { return DateTimeSupport.getInt(this, field); }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    return field.isTimeBased() ? time.getLong(field) : date.getLong(field);
  }

  public LocalDateTime with(TemporalAdjuster adjuster) {
    return (LocalDateTime)adjuster.adjustInto(this);
  }

  public LocalDateTime with(TemporalField field, long value) {
    if (!(field instanceof ChronoField))
      return field.adjustInto(this, value);
    return field.isTimeBased() ? of(date, time.with(field, value))
                               : of(date.with(field, value), time);
  }

  public LocalDateTime withDayOfYear(int value) { return of(date.withDayOfYear(value), time); }

  public LocalDateTime truncatedTo(TemporalUnit unit) { return of(date, time.truncatedTo(unit)); }

  public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.of(this, offset); }

  public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }

  public boolean equals(Object other) {
    return other instanceof LocalDateTime that && compareTo(that) == 0;
  }

  public int hashCode() { return date.hashCode() ^ time.hashCode(); }

  public String toString() { return date + "T" + time; }

  Duration getTimeSinceEpoch() {
    return Duration.ofSeconds(date.toEpochDay() * DateTimeSupport.SECONDS_PER_DAY,
                              time.toNanoOfDay());
  }
}
