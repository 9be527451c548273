package mincc;

import java.time.DateTimeException;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.time.temporal.ValueRange;
import java.util.Locale;
import java.util.Objects;

/** The range checks, exceptions and formatting that the date and time classes share. */
public final class DateTimeSupport {
  public static final int SECONDS_PER_DAY = 86_400;
  public static final long NANOS_PER_SECOND = 1_000_000_000;
  public static final long NANOS_PER_DAY = SECONDS_PER_DAY * NANOS_PER_SECOND;
  public static final int MAX_YEAR = 999_999_999;

  private DateTimeSupport() {}

  public static int checkYear(long year) { return checkRange("Year", year, -MAX_YEAR, MAX_YEAR); }

  public static int checkMonth(int month) { return checkRange("MonthOfYear", month, 1, 12); }

  public static int checkRange(String field, long value, long min, long max) {
    if (value < min || value > max)
      throw createRangeException(field, value, min + " - " + max);
    return (int)value;
  }

  public static DateTimeException createRangeException(String field, long value, String range) {
    return new DateTimeException("Invalid value for " + field + " (valid values " + range +
                                 "): " + value);
  }

  /** Returns {@code start} minus {@code count} units, even if negating the count overflows. */
  public static Temporal subtract(Temporal start, long count, TemporalUnit unit) {
    return count == Long.MIN_VALUE ? start.plus(Long.MAX_VALUE, unit).plus(1, unit)
                                   : start.plus(-count, unit);
  }

  public static DateTimeException createUnitException(TemporalUnit unit) {
    return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
  }

  /** Formats a non-negative {@code value} with leading zeros up to {@code width}. */
  public static String padWithZeros(long value, int width) {
    String digits = "" + value;
    return "0".repeat(Math.max(width - digits.length(), 0)) + digits;
  }

  /** The point and digits of a fraction of a second, without groups of zeros at the end. */
  public static String formatFraction(int nanos, int groupSize) {
    String digits = padWithZeros(nanos, 9);
    while (digits.endsWith("0".repeat(groupSize)))
      digits = digits.substring(0, digits.length() - groupSize);
    return digits.isEmpty() ? "" : "." + digits;
  }

  public static DateTimeException createFieldException(TemporalField field) {
    return new UnsupportedTemporalTypeException("Unsupported field: " + field);
  }

  /** {@code cause} may be null. */
  public static DateTimeException createConversionException(String targetType, Object value,
                                                            Throwable cause) {
    return new DateTimeException("Unable to obtain " + targetType + " from TemporalAccessor: " +
                                     value + " of type " + value.getClass().getName(),
                                 cause);
  }

  /** Returns the non-null result of {@code query}, for the method "from" of {@code targetType}. */
  public static <T> T convert(TemporalAccessor value, String targetType, TemporalQuery<T> query) {
    T result;
    try {
      result = query.queryFrom(Objects.requireNonNull(value, "temporal"));
    } catch (DateTimeException cause) {
      throw createConversionException(targetType, value, cause);
    }
    if (result == null)
      throw createConversionException(targetType, value, null);
    return result;
  }

  /** Returns {@code field} as a ChronoField if {@code value} has it, and otherwise throws. */
  public static ChronoField requireField(TemporalAccessor value, TemporalField field) {
    if (!value.isSupported(field))
      throw createFieldException(field);
    return (ChronoField)field;
  }

  /** Implements TemporalAccessor.get for a class that has fields beyond the range of int. */
  public static int getInt(TemporalAccessor value, TemporalField field) {
    ValueRange range =
        field instanceof ChronoField ? requireField(value, field).range() : value.range(field);
    if (!range.isIntValue())
      throw new UnsupportedTemporalTypeException(
          "Invalid field " + (field instanceof ChronoField ? "'" + field + "'" : field) +
          " for get() method, use getLong() instead");
    return range.checkValidIntValue(value.getLong(field), field);
  }

  public static void requireIso(Chronology chronology) {
    if (!(Objects.requireNonNull(chronology, "chrono") instanceof IsoChronology))
      Support.unsupported("the chronology '" + chronology + "'");
  }

  /** Returns the name at {@code index} of a field of LocaleData.forDates. */
  public static String getDisplayName(String field, int index, TextStyle style, Locale locale) {
    Objects.requireNonNull(style, "textStyle");
    return LocaleData.forDates(Objects.requireNonNull(locale, "locale"))
        .getNames(field, style.ordinal())[index];
  }

  /** Formats {@code seconds} as "+HH:MM", with ":SS" if that is not zero. */
  public static String formatOffset(int seconds) {
    int magnitude = Math.abs(seconds);
    return (seconds < 0 ? "-" : "+") + padWithZeros(magnitude / 3600, 2) + ":" +
        padWithZeros(magnitude / 60 % 60, 2) +
        (magnitude % 60 == 0 ? "" : ":" + padWithZeros(magnitude % 60, 2));
  }

  /** Returns {@code unit} if {@code value} supports it, and otherwise throws. */
  public static TemporalUnit requireUnit(Temporal value, TemporalUnit unit) {
    if (!value.isSupported(unit))
      throw createUnitException(unit);
    return unit;
  }
}
