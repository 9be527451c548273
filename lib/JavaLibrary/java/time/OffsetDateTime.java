package java.time;

import java.io.Serializable;
import java.time.chrono.IsoChronology;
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
import java.util.Comparator;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A date and time with a fixed offset from UTC. */
public final class OffsetDateTime
    implements Temporal, TemporalAdjuster, Comparable<OffsetDateTime>, Serializable {
  public static final OffsetDateTime MIN = of(LocalDateTime.MIN, ZoneOffset.MAX);
  public static final OffsetDateTime MAX = of(LocalDateTime.MAX, ZoneOffset.MIN);

  private final LocalDateTime dateTime;
  private final ZoneOffset offset;

  private OffsetDateTime(LocalDateTime dateTime, ZoneOffset offset) {
    this.dateTime = Objects.requireNonNull(dateTime, "dateTime");
    this.offset = Objects.requireNonNull(offset, "offset");
  }

  public static Comparator<OffsetDateTime> timeLineOrder() {
    return OffsetDateTime::compareInstant;
  }

  public static OffsetDateTime now() { return now(Clock.systemDefaultZone()); }

  public static OffsetDateTime now(ZoneId zone) { return now(Clock.system(zone)); }

  public static OffsetDateTime now(Clock clock) {
    return ofInstant(Objects.requireNonNull(clock, "clock").instant(), clock.getZone());
  }

  public static OffsetDateTime parse(CharSequence text) {
    return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME);
  }

  public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, OffsetDateTime::from);
  }

  public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
    return of(LocalDateTime.of(date, time), offset);
  }

  public static OffsetDateTime of(LocalDateTime dateTime, ZoneOffset offset) {
    return new OffsetDateTime(dateTime, offset);
  }

  public static OffsetDateTime of(int year, int month, int day, int hour, int minute, int second,
                                  int nano, ZoneOffset offset) {
    return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
  }

  public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
    return of(LocalDateTime.ofInstant(instant, zone), zone.getRules().getOffset(instant));
  }

  public static OffsetDateTime from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "OffsetDateTime", v -> {
      ZoneOffset offset = ZoneOffset.from(v);
      LocalDate date = v.query(TemporalQueries.localDate());
      LocalTime time = v.query(TemporalQueries.localTime());
      return date != null && time != null ? of(date, time, offset)
                                          : ofInstant(Instant.from(v), offset);
    });
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField || field != null && field.isSupportedBy(this);
  }

  public boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit ? unit != ChronoUnit.FOREVER
                                      : unit != null && unit.isSupportedBy(this);
  }

  public ValueRange range(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.rangeRefinedBy(this);
    return field.isDateBased() ? dateTime.range(field) : field.range();
  }

  public int get(TemporalField field) { return DateTimeSupport.getInt(this, field); }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    return field == ChronoField.INSTANT_SECONDS ? toEpochSecond()
    : field == ChronoField.OFFSET_SECONDS       ? offset.getTotalSeconds()
                                                : dateTime.getLong(field);
  }

  public ZoneOffset getOffset() { return offset; }

  public OffsetDateTime withOffsetSameLocal(ZoneOffset offset) { return of(dateTime, offset); }

  public OffsetDateTime withOffsetSameInstant(ZoneOffset other) {
    return of(dateTime.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other);
  }

  public LocalDateTime toLocalDateTime() { return dateTime; }

  public LocalDate toLocalDate() { return dateTime.toLocalDate(); }

  public LocalTime toLocalTime() { return dateTime.toLocalTime(); }

  public OffsetDateTime with(TemporalAdjuster adjuster) {
    return (OffsetDateTime)adjuster.adjustInto(this);
  }

  public OffsetDateTime with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    if (field == ChronoField.INSTANT_SECONDS)
      return ofInstant(Instant.ofEpochSecond(value, getNano()), offset);
    if (field == ChronoField.OFFSET_SECONDS)
      return of(dateTime, ZoneOffset.ofTotalSeconds(standard.checkValidIntValue(value)));
    return withLocal(dateTime.with(field, value));
  }

  public OffsetDateTime plus(long count, TemporalUnit unit) {
    return unit instanceof ChronoUnit ? withLocal(dateTime.plus(count, unit))
                                      : unit.addTo(this, count);
  }

  public int getYear() { return dateTime.getYear(); }

  public int getMonthValue() { return dateTime.getMonthValue(); }

  public Month getMonth() { return dateTime.getMonth(); }

  public int getDayOfMonth() { return dateTime.getDayOfMonth(); }

  public int getDayOfYear() { return dateTime.getDayOfYear(); }

  public DayOfWeek getDayOfWeek() { return dateTime.getDayOfWeek(); }

  public int getHour() { return dateTime.getHour(); }

  public int getMinute() { return dateTime.getMinute(); }

  public int getSecond() { return dateTime.getSecond(); }

  public int getNano() { return dateTime.getNano(); }

  public OffsetDateTime withYear(int value) { return withLocal(dateTime.withYear(value)); }

  public OffsetDateTime withMonth(int value) { return withLocal(dateTime.withMonth(value)); }

  public OffsetDateTime withDayOfMonth(int value) {
    return withLocal(dateTime.withDayOfMonth(value));
  }

  public OffsetDateTime withDayOfYear(int value) {
    return withLocal(dateTime.withDayOfYear(value));
  }

  public OffsetDateTime withHour(int value) { return withLocal(dateTime.withHour(value)); }

  public OffsetDateTime withMinute(int value) { return withLocal(dateTime.withMinute(value)); }

  public OffsetDateTime withSecond(int value) { return withLocal(dateTime.withSecond(value)); }

  public OffsetDateTime withNano(int value) { return withLocal(dateTime.withNano(value)); }

  public OffsetDateTime truncatedTo(TemporalUnit unit) {
    return withLocal(dateTime.truncatedTo(unit));
  }

  public OffsetDateTime plus(TemporalAmount amount) {
    return (OffsetDateTime)Objects.requireNonNull(amount, "amountToAdd").addTo(this);
  }

  public OffsetDateTime minus(TemporalAmount amount) {
    return (OffsetDateTime)Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
  }

  public OffsetDateTime minus(long count, TemporalUnit unit) {
    return (OffsetDateTime)DateTimeSupport.subtract(this, count, unit);
  }

  public OffsetDateTime plusYears(long count) { return plus(count, ChronoUnit.YEARS); }

  public OffsetDateTime plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }

  public OffsetDateTime plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }

  public OffsetDateTime plusDays(long count) { return plus(count, ChronoUnit.DAYS); }

  public OffsetDateTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }

  public OffsetDateTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }

  public OffsetDateTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }

  public OffsetDateTime plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }

  public OffsetDateTime minusYears(long count) { return minus(count, ChronoUnit.YEARS); }

  public OffsetDateTime minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }

  public OffsetDateTime minusWeeks(long count) { return minus(count, ChronoUnit.WEEKS); }

  public OffsetDateTime minusDays(long count) { return minus(count, ChronoUnit.DAYS); }

  public OffsetDateTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }

  public OffsetDateTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }

  public OffsetDateTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }

  public OffsetDateTime minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, IsoChronology.INSTANCE, ChronoUnit.NANOS, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    return offset.adjustInto(dateTime.adjustInto(temporal));
  }

  public long until(Temporal end, TemporalUnit unit) {
    OffsetDateTime last = from(end);
    if (!(unit instanceof ChronoUnit))
      return unit.between(this, last);
    if (unit.isTimeBased())
      return toInstant().until(last.toInstant(), unit);
    // At the end of the range of years, only one of the two can be converted.
    return Math.abs(last.getYear()) < DateTimeSupport.MAX_YEAR
        ? dateTime.until(last.withOffsetSameInstant(offset).dateTime, unit)
        : withOffsetSameInstant(last.offset).dateTime.until(last.dateTime, unit);
  }

  public String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  public ZonedDateTime atZoneSameInstant(ZoneId zone) {
    return ZonedDateTime.ofInstant(dateTime, offset, zone);
  }

  public ZonedDateTime atZoneSimilarLocal(ZoneId zone) {
    return ZonedDateTime.ofLocal(dateTime, zone, offset);
  }

  public OffsetTime toOffsetTime() { return OffsetTime.of(toLocalTime(), offset); }

  public ZonedDateTime toZonedDateTime() { return ZonedDateTime.of(dateTime, offset); }

  public Instant toInstant() { return dateTime.toInstant(offset); }

  public long toEpochSecond() { return dateTime.toEpochSecond(offset); }

  public int compareTo(OffsetDateTime other) {
    int order = compareInstant(other);
    return order != 0 ? order : dateTime.compareTo(other.dateTime);
  }

  public boolean isAfter(OffsetDateTime other) { return compareInstant(other) > 0; }

  public boolean isBefore(OffsetDateTime other) { return compareInstant(other) < 0; }

  public boolean isEqual(OffsetDateTime other) { return compareInstant(other) == 0; }

  public boolean equals(Object other) {
    return other instanceof OffsetDateTime that && dateTime.equals(that.dateTime) &&
        offset.equals(that.offset);
  }

  public int hashCode() { return dateTime.hashCode() ^ offset.hashCode(); }

  public String toString() { return "" + dateTime + offset; }

  private int compareInstant(OffsetDateTime other) {
    return offset.equals(other.offset) ? dateTime.compareTo(other.dateTime)
                                       : toInstant().compareTo(other.toInstant());
  }

  private OffsetDateTime withLocal(LocalDateTime local) { return of(local, offset); }
}
