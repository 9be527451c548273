package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.chrono.IsoChronology;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Map;
import mincc.DateTimeSupport;

/** Combines the fields of a Parsed into a date, a time and an instant. */
final class FieldResolver {
  private final Parsed parsed;
  private final Map<TemporalField, Long> values;
  private final ResolverStyle style;

  FieldResolver(Parsed parsed, ResolverStyle style) {
    this.parsed = parsed;
    values = parsed.values;
    this.style = style;
  }

  void resolve() {
    resolveStandardFields();
    if (resolveOtherFields())
      resolveStandardFields();
    if (parsed.time == null)
      resolvePartialTime();
    crossCheck(parsed.date);
    crossCheck(parsed.time);
    if (parsed.date != null && parsed.time != null) {
      crossCheck(parsed.date.atTime(parsed.time));
      parsed.date = parsed.date.plusDays(parsed.excessDays.getDays());
      parsed.excessDays = Period.ZERO;
    }
    if (parsed.time == null &&
        (has(INSTANT_SECONDS) || has(SECOND_OF_DAY) || has(SECOND_OF_MINUTE))) {
      long nanos = values.getOrDefault(NANO_OF_SECOND, 0L);
      values.put(NANO_OF_SECOND, nanos);
      values.put(MICRO_OF_SECOND, nanos / 1000);
      values.put(MILLI_OF_SECOND, nanos / 1_000_000);
    }
    ZoneId zone = has(OFFSET_SECONDS) && parsed.date != null && parsed.time != null ? getOffset()
                                                                                    : parsed.zone;
    if (!has(INSTANT_SECONDS) && parsed.date != null && parsed.time != null && zone != null) {
      ZonedDateTime zoned = ZonedDateTime.of(parsed.date, parsed.time, zone);
      values.put(
          INSTANT_SECONDS,
          (parsed.hasStandardZoneName ? zoned.withLaterOffsetAtOverlap() : zoned).toEpochSecond());
    }
  }

  private ZoneOffset getOffset() {
    return ZoneOffset.ofTotalSeconds(values.get(OFFSET_SECONDS).intValue());
  }

  private void resolveStandardFields() {
    if (has(INSTANT_SECONDS) && (parsed.zone != null || has(OFFSET_SECONDS))) {
      ZonedDateTime zoned = Instant.ofEpochSecond(values.get(INSTANT_SECONDS))
                                .atZone(parsed.zone != null ? parsed.zone : getOffset());
      setDate(zoned.toLocalDate());
      derive(INSTANT_SECONDS, SECOND_OF_DAY, zoned.toLocalTime().toSecondOfDay());
      derive(INSTANT_SECONDS, OFFSET_SECONDS, zoned.getOffset().getTotalSeconds());
    }
    setDate(IsoChronology.INSTANCE.resolveDate(values, style));
    resolveHours();
    splitTimeOfDay(NANO_OF_DAY, NANO_OF_SECOND, 1_000_000_000);
    splitTimeOfDay(MICRO_OF_DAY, MICRO_OF_SECOND, 1_000_000);
    splitTimeOfDay(MILLI_OF_DAY, MILLI_OF_SECOND, 1000);
    split(SECOND_OF_DAY, MINUTE_OF_DAY, SECOND_OF_MINUTE);
    split(MINUTE_OF_DAY, HOUR_OF_DAY, MINUTE_OF_HOUR);
    if (has(NANO_OF_SECOND)) {
      long nanos = check(NANO_OF_SECOND, values.get(NANO_OF_SECOND));
      if (has(MICRO_OF_SECOND))
        derive(MICRO_OF_SECOND, NANO_OF_SECOND, take(MICRO_OF_SECOND) * 1000 + nanos % 1000);
      if (has(MILLI_OF_SECOND))
        derive(MILLI_OF_SECOND, NANO_OF_SECOND,
               take(MILLI_OF_SECOND) * 1_000_000 + nanos % 1_000_000);
    }
    if (has(HOUR_OF_DAY) && has(MINUTE_OF_HOUR) && has(SECOND_OF_MINUTE) && has(NANO_OF_SECOND))
      resolveTime();
  }

  private void resolveHours() {
    resolveClockHour(CLOCK_HOUR_OF_DAY, HOUR_OF_DAY);
    resolveClockHour(CLOCK_HOUR_OF_AMPM, HOUR_OF_AMPM);
    if (has(AMPM_OF_DAY) && has(HOUR_OF_AMPM)) {
      long half = Math.multiplyExact(take(AMPM_OF_DAY), 12);
      derive(AMPM_OF_DAY, HOUR_OF_DAY, Math.addExact(half, take(HOUR_OF_AMPM)));
    } else if (parsed.dayPeriod != null && has(HOUR_OF_AMPM)) {
      long hour = take(HOUR_OF_AMPM);
      long minute = 60 * (hour + 12) + values.getOrDefault(MINUTE_OF_HOUR, 0L);
      derive(HOUR_OF_AMPM, HOUR_OF_DAY, isInDayPeriod(minute) ? hour + 12 : hour);
    }
  }

  private boolean isInDayPeriod(long minute) {
    return Math.floorMod(minute - parsed.dayPeriod[0], 1440) <
        parsed.dayPeriod[1] - parsed.dayPeriod[0];
  }

  private void resolveClockHour(ChronoField clockField, ChronoField hourField) {
    if (!has(clockField))
      return;
    long hour = values.remove(clockField);
    if (style == ResolverStyle.STRICT || hour != 0)
      check(clockField, hour);
    derive(clockField, hourField, hour == clockField.range().getMaximum() ? 0 : hour);
  }

  private void splitTimeOfDay(ChronoField field, ChronoField fraction, int perSecond) {
    if (!has(field))
      return;
    long value = take(field);
    derive(field, SECOND_OF_DAY, value / perSecond);
    derive(field, fraction, value % perSecond);
  }

  private void split(ChronoField field, ChronoField quotient, ChronoField remainder) {
    if (!has(field))
      return;
    long value = take(field);
    derive(field, quotient, value / 60);
    derive(field, remainder, value % 60);
  }

  /** Lets each field that is not a ChronoField resolve itself. Returns true if any did. */
  private boolean resolveOtherFields() {
    for (int count = 0; count < 50; count++)
      if (!resolveOtherField())
        return count > 0;
    throw new DateTimeException(
        "One of the parsed fields has an incorrectly implemented resolve method");
  }

  private boolean resolveOtherField() {
    for (TemporalField field : new ArrayList<>(values.keySet())) {
      TemporalAccessor result = field.resolve(values, parsed, style);
      if (result == null && has(field))
        continue;
      if (result instanceof ZonedDateTime zoned)
        parsed.zone = zoned.getZone();
      if (result != null) {
        setDate(result.query(TemporalQueries.localDate()));
        if (result.isSupported(NANO_OF_DAY))
          parsed.time = LocalTime.from(result);
      }
      return true;
    }
    return false;
  }

  /** Resolves a time that lacks its smallest fields, which the strict style rejects. */
  private void resolvePartialTime() {
    if (has(MILLI_OF_SECOND)) {
      long micros = values.remove(MILLI_OF_SECOND) * 1000;
      derive(MILLI_OF_SECOND, MICRO_OF_SECOND,
             micros + values.getOrDefault(MICRO_OF_SECOND, 0L) % 1000);
    }
    if (has(MICRO_OF_SECOND))
      values.put(NANO_OF_SECOND, values.remove(MICRO_OF_SECOND) * 1000);
    boolean hasSmallerField = has(MINUTE_OF_HOUR) || has(SECOND_OF_MINUTE) || has(NANO_OF_SECOND);
    if (style != ResolverStyle.STRICT && !has(HOUR_OF_DAY) && !hasSmallerField)
      resolveMiddleOfPeriod();
    boolean hasGap = !has(MINUTE_OF_HOUR) && (has(SECOND_OF_MINUTE) || has(NANO_OF_SECOND)) ||
                     !has(SECOND_OF_MINUTE) && has(NANO_OF_SECOND);
    if (has(HOUR_OF_DAY) && (!hasGap || style == ResolverStyle.LENIENT))
      resolveTime();
    if (style != ResolverStyle.LENIENT)
      for (TemporalField field : values.keySet())
        if (field instanceof ChronoField standard && field.isTimeBased())
          standard.checkValidValue(values.get(field));
  }

  private void resolveMiddleOfPeriod() {
    if (parsed.dayPeriod != null) {
      parsed.time = LocalTime.MIDNIGHT.plusMinutes((parsed.dayPeriod[0] + parsed.dayPeriod[1]) / 2);
    } else if (has(AMPM_OF_DAY)) {
      long half = take(AMPM_OF_DAY);
      values.put(HOUR_OF_DAY, Math.addExact(Math.multiplyExact(half, 12), 6));
    }
  }

  private void resolveTime() {
    long hour = values.remove(HOUR_OF_DAY);
    long minute = has(MINUTE_OF_HOUR) ? take(MINUTE_OF_HOUR) : 0;
    long nanos = has(NANO_OF_SECOND) ? take(NANO_OF_SECOND) : 0;
    Long parsedSecond = values.remove(SECOND_OF_MINUTE);
    long second = parsedSecond == null ? 0 : parsedSecond;
    if (style != ResolverStyle.SMART || hour != 24 || (minute | second | nanos) != 0)
      check(HOUR_OF_DAY, hour);
    Duration total = Duration.ofHours(hour)
                         .plusMinutes(minute)
                         .plusSeconds(check(SECOND_OF_MINUTE, second))
                         .plusNanos(nanos);
    parsed.time = LocalTime.MIDNIGHT.plus(total);
    parsed.excessDays = Period.ofDays(
        Math.toIntExact(Math.floorDiv(total.getSeconds(), DateTimeSupport.SECONDS_PER_DAY)));
    if (parsed.dayPeriod != null && style != ResolverStyle.LENIENT &&
        !isInDayPeriod(60 * hour + minute))
      throw new DateTimeException("Conflict found: Resolved time " + parsed.time +
                                  " conflicts with the period of the day");
  }

  /** Checks the remaining fields that {@code resolved} has, and removes them. */
  private void crossCheck(TemporalAccessor resolved) {
    if (resolved == null)
      return;
    for (TemporalField field : new ArrayList<>(values.keySet())) {
      if (!resolved.isSupported(field))
        continue;
      long value = values.remove(field);
      if (resolved.getLong(field) != value)
        throw new DateTimeException("Conflict found: Field " + field + " " +
                                    resolved.getLong(field) + " differs from " + field + " " +
                                    value + " derived from " + resolved);
    }
  }

  private void setDate(LocalDate date) {
    if (date != null && parsed.date != null && !date.equals(parsed.date))
      throw new DateTimeException(
          "Conflict found: Fields resolved to two different dates: " + parsed.date + " " + date);
    parsed.date = date != null ? date : parsed.date;
  }

  private void derive(ChronoField source, ChronoField target, long value) {
    Long old = values.put(target, value);
    if (old != null && old != value)
      throw new DateTimeException("Conflict found: " + target + " " + old + " differs from " +
                                  target + " " + value + " while resolving  " + source);
  }

  private boolean has(TemporalField field) { return values.containsKey(field); }

  private long take(ChronoField field) { return check(field, values.remove(field)); }

  private long check(ChronoField field, long value) {
    return style == ResolverStyle.LENIENT ? value : field.checkValidValue(value);
  }
}
