package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A date and time in a zone. Arithmetic on dates is local, and on times is on the time line. */
public final class ZonedDateTime implements Temporal, ChronoZonedDateTime<LocalDate>, Serializable {
  private final LocalDateTime dateTime;
  private final ZoneOffset offset;
  private final ZoneId zone;

  private ZonedDateTime(LocalDateTime dateTime, ZoneOffset offset, ZoneId zone) {
    this.dateTime = dateTime;
    this.offset = offset;
    this.zone = zone;
  }

  public static ZonedDateTime now() { return now(Clock.systemDefaultZone()); }

  public static ZonedDateTime now(ZoneId zone) { return now(Clock.system(zone)); }

  public static ZonedDateTime now(Clock clock) {
    return ofInstant(Objects.requireNonNull(clock, "clock").instant(), clock.getZone());
  }

  public static ZonedDateTime parse(CharSequence text) {
    return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME);
  }

  public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, ZonedDateTime::from);
  }

  public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
    return of(LocalDateTime.of(date, time), zone);
  }

  public static ZonedDateTime of(LocalDateTime dateTime, ZoneId zone) {
    return ofLocal(dateTime, zone, null);
  }

  public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second,
                                 int nano, ZoneId zone) {
    return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
  }

  /** A time in a gap moves forward by the gap's length. */
  public static ZonedDateTime ofLocal(LocalDateTime dateTime, ZoneId zone, ZoneOffset preferred) {
    Objects.requireNonNull(dateTime, "localDateTime");
    ZoneRules rules = Objects.requireNonNull(zone, "zone").getRules();
    ZoneOffsetTransition transition = rules.getTransition(dateTime);
    if (transition == null)
      return new ZonedDateTime(dateTime, rules.getOffset(dateTime), zone);
    if (transition.isGap())
      return ofInstant(dateTime, transition.getOffsetBefore(), zone);
    return new ZonedDateTime(
        dateTime, transition.isValidOffset(preferred) ? preferred : transition.getOffsetBefore(),
        zone);
  }

  public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
    Objects.requireNonNull(instant, "instant");
    ZoneOffset offset = Objects.requireNonNull(zone, "zone").getRules().getOffset(instant);
    return new ZonedDateTime(
        LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), offset), offset,
        zone);
  }

  public static ZonedDateTime ofInstant(LocalDateTime dateTime, ZoneOffset offset, ZoneId zone) {
    return ofInstant(Objects.requireNonNull(dateTime, "localDateTime").toInstant(offset), zone);
  }

  public static ZonedDateTime ofStrict(LocalDateTime dateTime, ZoneOffset offset, ZoneId zone) {
    Objects.requireNonNull(dateTime, "localDateTime");
    Objects.requireNonNull(offset, "offset");
    ZoneRules rules = Objects.requireNonNull(zone, "zone").getRules();
    if (rules.isValidOffset(dateTime, offset))
      return new ZonedDateTime(dateTime, offset, zone);
    if (rules.getValidOffsets(dateTime).isEmpty())
      throw new DateTimeException(
          "LocalDateTime '" + dateTime + "' does not exist in zone '" + zone +
          "' due to a gap in the local time-line, typically caused by daylight savings");
    throw new DateTimeException("ZoneOffset '" + offset + "' is not valid for LocalDateTime '" +
                                dateTime + "' in zone '" + zone + "'");
  }

  public static ZonedDateTime from(TemporalAccessor value) {
    if (value instanceof ZonedDateTime zoned)
      return zoned;
    return DateTimeSupport.convert(value, "ZonedDateTime", v -> {
      ZoneId zone = ZoneId.from(v);
      return v.isSupported(ChronoField.INSTANT_SECONDS)
          ? ofInstant(Instant.from(v), zone)
          : of(LocalDate.from(v), LocalTime.from(v), zone);
    });
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField || field != null && field.isSupportedBy(this);
  }

  public ZoneOffset getOffset() { return offset; }

  public ZoneId getZone() { return zone; }

  public LocalDateTime toLocalDateTime() { return dateTime; }

  public LocalDate toLocalDate() { return dateTime.toLocalDate(); }

  public OffsetDateTime toOffsetDateTime() { return OffsetDateTime.of(dateTime, offset); }

  public ZonedDateTime withEarlierOffsetAtOverlap() { return of(dateTime, zone); }

  public ZonedDateTime withLaterOffsetAtOverlap() {
    ZoneOffsetTransition transition = zone.getRules().getTransition(dateTime);
    return transition == null ? this : withOffset(transition.getOffsetAfter());
  }

  public ZonedDateTime withZoneSameLocal(ZoneId zone) { return ofLocal(dateTime, zone, offset); }

  public ZonedDateTime withZoneSameInstant(ZoneId zone) {
    return ofInstant(dateTime, offset, zone);
  }

  public ZonedDateTime withFixedOffsetZone() { return new ZonedDateTime(dateTime, offset, offset); }

  public ZonedDateTime with(TemporalAdjuster adjuster) {
    // These set several fields, and an intermediate result could fall in a gap.
    if (adjuster instanceof LocalDateTime other)
      return withLocal(other);
    if (adjuster instanceof OffsetDateTime other)
      return ofLocal(other.toLocalDateTime(), zone, other.getOffset());
    if (adjuster instanceof Instant instant)
      return ofInstant(instant, zone);
    return (ZonedDateTime)adjuster.adjustInto(this);
  }

  public ZonedDateTime with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    if (field == ChronoField.INSTANT_SECONDS)
      return ofInstant(Instant.ofEpochSecond(value, getNano()), zone);
    if (field == ChronoField.OFFSET_SECONDS)
      return withOffset(ZoneOffset.ofTotalSeconds(standard.checkValidIntValue(value)));
    return withLocal(dateTime.with(field, value));
  }

  public ZonedDateTime plus(long count, TemporalUnit unit) {
    if (!(unit instanceof ChronoUnit))
      return unit.addTo(this, count);
    LocalDateTime sum = dateTime.plus(count, unit);
    return unit.isDateBased() ? withLocal(sum) : ofInstant(sum, offset, zone);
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

  public ZonedDateTime withYear(int value) { return withLocal(dateTime.withYear(value)); }

  public ZonedDateTime withMonth(int value) { return withLocal(dateTime.withMonth(value)); }

  public ZonedDateTime withDayOfMonth(int value) {
    return withLocal(dateTime.withDayOfMonth(value));
  }

  public ZonedDateTime withDayOfYear(int value) { return withLocal(dateTime.withDayOfYear(value)); }

  public ZonedDateTime withHour(int value) { return withLocal(dateTime.withHour(value)); }

  public ZonedDateTime withMinute(int value) { return withLocal(dateTime.withMinute(value)); }

  public ZonedDateTime withSecond(int value) { return withLocal(dateTime.withSecond(value)); }

  public ZonedDateTime withNano(int value) { return withLocal(dateTime.withNano(value)); }

  public ZonedDateTime truncatedTo(TemporalUnit unit) {
    return withLocal(dateTime.truncatedTo(unit));
  }

  public ZonedDateTime plus(TemporalAmount amount) {
    return (ZonedDateTime)Objects.requireNonNull(amount, "amountToAdd").addTo(this);
  }

  public ZonedDateTime minus(TemporalAmount amount) {
    return (ZonedDateTime)Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
  }

  public ZonedDateTime minus(long count, TemporalUnit unit) {
    return (ZonedDateTime)DateTimeSupport.subtract(this, count, unit);
  }

  public ZonedDateTime plusYears(long count) { return plus(count, ChronoUnit.YEARS); }

  public ZonedDateTime plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }

  public ZonedDateTime plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }

  public ZonedDateTime plusDays(long count) { return plus(count, ChronoUnit.DAYS); }

  public ZonedDateTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }

  public ZonedDateTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }

  public ZonedDateTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }

  public ZonedDateTime plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }

  public ZonedDateTime minusYears(long count) { return minus(count, ChronoUnit.YEARS); }

  public ZonedDateTime minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }

  public ZonedDateTime minusWeeks(long count) { return minus(count, ChronoUnit.WEEKS); }

  public ZonedDateTime minusDays(long count) { return minus(count, ChronoUnit.DAYS); }

  public ZonedDateTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }

  public ZonedDateTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }

  public ZonedDateTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }

  public ZonedDateTime minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }

  public long until(Temporal end, TemporalUnit unit) {
    ZonedDateTime last = from(end);
    if (!(unit instanceof ChronoUnit))
      return unit.between(this, last);
    if (unit.isTimeBased())
      return toInstant().until(last.toInstant(), unit);
    // At the end of the range of years, only one of the two can be converted.
    return Math.abs(last.getYear()) < DateTimeSupport.MAX_YEAR
        ? dateTime.until(last.withZoneSameInstant(zone).dateTime, unit)
        : withZoneSameInstant(last.zone).dateTime.until(last.dateTime, unit);
  }

  public boolean equals(Object other) {
    return other instanceof ZonedDateTime that && dateTime.equals(that.dateTime) &&
        offset.equals(that.offset) && zone.equals(that.zone);
  }

  public int hashCode() {
    return dateTime.hashCode() ^ offset.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3);
  }

  public String toString() {
    return "" + dateTime + offset + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
  }

  private ZonedDateTime withLocal(LocalDateTime local) { return ofLocal(local, zone, offset); }

  /** Ignores an offset that is not valid at this local time. */
  private ZonedDateTime withOffset(ZoneOffset other) {
    return zone.getRules().isValidOffset(dateTime, other) ? new ZonedDateTime(dateTime, other, zone)
                                                          : this;
  }
}
