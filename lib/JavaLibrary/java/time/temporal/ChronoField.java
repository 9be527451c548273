package java.time.temporal;

import static java.time.temporal.ChronoUnit.*;

import java.util.Locale;
import java.util.Objects;
import mincc.Cold;
import mincc.Support;

/** The standard fields. Those of a time come first, then those of a date. */
public enum ChronoField implements TemporalField {
  NANO_OF_SECOND("NanoOfSecond", NANOS, SECONDS, 0, 999_999_999),
  NANO_OF_DAY("NanoOfDay", NANOS, DAYS, 0, 86_399_999_999_999L),
  MICRO_OF_SECOND("MicroOfSecond", MICROS, SECONDS, 0, 999_999),
  MICRO_OF_DAY("MicroOfDay", MICROS, DAYS, 0, 86_399_999_999L),
  MILLI_OF_SECOND("MilliOfSecond", MILLIS, SECONDS, 0, 999),
  MILLI_OF_DAY("MilliOfDay", MILLIS, DAYS, 0, 86_399_999),
  SECOND_OF_MINUTE("SecondOfMinute", SECONDS, MINUTES, 0, 59),
  SECOND_OF_DAY("SecondOfDay", SECONDS, DAYS, 0, 86_399),
  MINUTE_OF_HOUR("MinuteOfHour", MINUTES, HOURS, 0, 59),
  MINUTE_OF_DAY("MinuteOfDay", MINUTES, DAYS, 0, 1439),
  HOUR_OF_AMPM("HourOfAmPm", HOURS, HALF_DAYS, 0, 11),
  CLOCK_HOUR_OF_AMPM("ClockHourOfAmPm", HOURS, HALF_DAYS, 1, 12),
  HOUR_OF_DAY("HourOfDay", HOURS, DAYS, 0, 23),
  CLOCK_HOUR_OF_DAY("ClockHourOfDay", HOURS, DAYS, 1, 24),
  AMPM_OF_DAY("AmPmOfDay", HALF_DAYS, DAYS, 0, 1),
  DAY_OF_WEEK("DayOfWeek", DAYS, WEEKS, 1, 7),
  ALIGNED_DAY_OF_WEEK_IN_MONTH("AlignedDayOfWeekInMonth", DAYS, WEEKS, 1, 7),
  ALIGNED_DAY_OF_WEEK_IN_YEAR("AlignedDayOfWeekInYear", DAYS, WEEKS, 1, 7),
  DAY_OF_MONTH("DayOfMonth", DAYS, MONTHS, 1, 28, 31),
  DAY_OF_YEAR("DayOfYear", DAYS, YEARS, 1, 365, 366),
  EPOCH_DAY("EpochDay", DAYS, FOREVER, -365_243_219_162L, 365_241_780_471L),
  ALIGNED_WEEK_OF_MONTH("AlignedWeekOfMonth", WEEKS, MONTHS, 1, 4, 5),
  ALIGNED_WEEK_OF_YEAR("AlignedWeekOfYear", WEEKS, YEARS, 1, 53),
  MONTH_OF_YEAR("MonthOfYear", MONTHS, YEARS, 1, 12),
  PROLEPTIC_MONTH("ProlepticMonth", MONTHS, FOREVER, -11_999_999_988L, 11_999_999_999L),
  YEAR_OF_ERA("YearOfEra", YEARS, FOREVER, 1, 999_999_999, 1_000_000_000),
  YEAR("Year", YEARS, FOREVER, -999_999_999, 999_999_999),
  ERA("Era", ERAS, FOREVER, 0, 1),
  INSTANT_SECONDS("InstantSeconds", SECONDS, FOREVER, -31_557_014_167_219_200L,
                  31_556_889_864_403_199L),
  OFFSET_SECONDS("OffsetSeconds", SECONDS, FOREVER, -64_800, 64_800);

  private final String displayName;
  private final TemporalUnit baseUnit;
  private final TemporalUnit rangeUnit;
  private final ValueRange range;

  @Cold
  ChronoField(String displayName, TemporalUnit baseUnit, TemporalUnit rangeUnit, long min,
              long max) {
    this(displayName, baseUnit, rangeUnit, min, max, max);
  }

  @Cold
  ChronoField(String displayName, TemporalUnit baseUnit, TemporalUnit rangeUnit, long min,
              long maxSmallest, long maxLargest) {
    this.displayName = displayName;
    this.baseUnit = baseUnit;
    this.rangeUnit = rangeUnit;
    range = new ValueRange(min, min, maxSmallest, maxLargest);
  }

  public String getDisplayName(Locale locale) {
    String localized = switch (this) {
      case SECOND_OF_MINUTE -> "second";
      case MINUTE_OF_HOUR -> "minute";
      case HOUR_OF_DAY -> "hour";
      case AMPM_OF_DAY -> "AM/PM";
      case DAY_OF_WEEK -> "day of the week";
      case MONTH_OF_YEAR -> "month";
      case YEAR -> "year";
      case ERA -> "era";
      default -> null;
    };
    Objects.requireNonNull(locale, "locale");
    return localized == null ? displayName : requireAmericanEnglish(localized, locale);
  }

  static String requireAmericanEnglish(String fieldName, Locale locale) {
    if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH))
      Support.unsupported("the names of temporal fields in the locale '" + locale + "'");
    return fieldName;
  }

  public TemporalUnit getBaseUnit() { return baseUnit; }

  public TemporalUnit getRangeUnit() { return rangeUnit; }

  public ValueRange range() { return range; }

  public boolean isDateBased() { return !isTimeBased() && ordinal() <= ERA.ordinal(); }

  public boolean isTimeBased() { return ordinal() < DAY_OF_WEEK.ordinal(); }

  public long checkValidValue(long value) { return range.checkValidValue(value, this); }

  public int checkValidIntValue(long value) { return range.checkValidIntValue(value, this); }

  public boolean isSupportedBy(TemporalAccessor temporal) { return temporal.isSupported(this); }

  public ValueRange rangeRefinedBy(TemporalAccessor temporal) { return temporal.range(this); }

  public long getFrom(TemporalAccessor temporal) { return temporal.getLong(this); }

  @SuppressWarnings("unchecked")
  public <R extends Temporal> R adjustInto(R temporal, long value) {
    return (R)temporal.with(this, value);
  }

  public String toString() { return displayName; }
}
