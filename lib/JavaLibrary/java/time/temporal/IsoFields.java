package java.time.temporal;

import static java.time.temporal.ChronoField.*;

import java.time.Duration;
import java.time.LocalDate;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import mincc.Cold;

/** Quarters, and the weeks and week-based years of ISO 8601. */
public final class IsoFields {
  public static final TemporalUnit WEEK_BASED_YEARS = Unit.WEEK_BASED_YEARS;
  public static final TemporalUnit QUARTER_YEARS = Unit.QUARTER_YEARS;
  public static final TemporalField DAY_OF_QUARTER = new DayOfQuarter();
  public static final TemporalField QUARTER_OF_YEAR = new QuarterOfYear();
  public static final TemporalField WEEK_OF_WEEK_BASED_YEAR = new WeekOfYear();
  public static final TemporalField WEEK_BASED_YEAR = new WeekBasedYear();

  private static final WeekNumbering WEEKS = new WeekNumbering(1, 4);

  private IsoFields() {}

  enum Unit implements TemporalUnit {
    WEEK_BASED_YEARS,
    QUARTER_YEARS;

    public Duration getDuration() {
      return Duration.ofSeconds(ChronoUnit.YEARS.getDuration().getSeconds() /
                                (this == QUARTER_YEARS ? 4 : 1));
    }

    public boolean isDurationEstimated() { return true; }

    public boolean isDateBased() { return true; }

    public boolean isTimeBased() { return false; }

    public boolean isSupportedBy(Temporal temporal) { return temporal.isSupported(EPOCH_DAY); }

    @SuppressWarnings("unchecked")
    public <R extends Temporal> R addTo(R temporal, long count) {
      if (this == QUARTER_YEARS)
        return (R)temporal.plus(count / 4, ChronoUnit.YEARS).plus(count % 4 * 3, ChronoUnit.MONTHS);
      return (R)temporal.with(WEEK_BASED_YEAR, Math.addExact(temporal.get(WEEK_BASED_YEAR), count));
    }

    public long between(Temporal start, Temporal end) {
      if (start.getClass() != end.getClass())
        return start.until(end, this);
      return this == QUARTER_YEARS ? start.until(end, ChronoUnit.MONTHS) / 3
                                   : end.getLong(WEEK_BASED_YEAR) - start.getLong(WEEK_BASED_YEAR);
    }

    public String toString() { return this == QUARTER_YEARS ? "QuarterYears" : "WeekBasedYears"; }
  }

  private static final class DayOfQuarter extends DerivedDateField {
    DayOfQuarter() {
      super("DayOfQuarter", ChronoUnit.DAYS, QUARTER_YEARS, ValueRange.of(1, 90, 92));
    }

    long getValue(LocalDate date) {
      return date.getDayOfYear() -
          date.getMonth().firstMonthOfQuarter().firstDayOfYear(date.isLeapYear()) + 1;
    }

    ValueRange getRange(LocalDate date) {
      int month = date.getMonthValue();
      return ValueRange.of(1, month > 6 ? 92 : month > 3 || date.isLeapYear() ? 91 : 90);
    }

    Temporal setValue(Temporal temporal, long value) {
      long distance = value - getFrom(temporal);
      return temporal.with(DAY_OF_YEAR, temporal.getLong(DAY_OF_YEAR) + distance);
    }

    @Cold
    public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                                    ResolverStyle style) {
      if (!values.containsKey(YEAR) || !values.containsKey(QUARTER_OF_YEAR))
        return null;
      LocalDate start = LocalDate.of(YEAR.checkValidIntValue(values.remove(YEAR)), 1, 1);
      long quarter = values.remove(QUARTER_OF_YEAR);
      long day = values.remove(this);
      if (style != ResolverStyle.LENIENT)
        QUARTER_OF_YEAR.range().checkValidValue(quarter, QUARTER_OF_YEAR);
      start = start.plus(Math.subtractExact(quarter, 1), QUARTER_YEARS);
      if (style != ResolverStyle.LENIENT)
        (style == ResolverStyle.STRICT ? getRange(start) : range()).checkValidValue(day, this);
      return start.plusDays(Math.subtractExact(day, 1));
    }
  }

  private static final class QuarterOfYear extends DerivedDateField {
    QuarterOfYear() {
      super("QuarterOfYear", QUARTER_YEARS, ChronoUnit.YEARS, ValueRange.of(1, 4));
    }

    public boolean isSupportedBy(TemporalAccessor temporal) {
      return temporal.isSupported(MONTH_OF_YEAR);
    }

    /** The quarter needs only the month, so any year will do. */
    LocalDate toDate(TemporalAccessor temporal) {
      return isSupportedBy(temporal) ? LocalDate.EPOCH.withMonth(temporal.get(MONTH_OF_YEAR))
                                     : super.toDate(temporal);
    }

    long getValue(LocalDate date) { return (date.getMonthValue() + 2) / 3; }

    Temporal setValue(Temporal temporal, long value) {
      long months = 3 * (value - getFrom(temporal));
      return temporal.with(MONTH_OF_YEAR, temporal.getLong(MONTH_OF_YEAR) + months);
    }
  }

  private static final class WeekOfYear extends DerivedDateField {
    WeekOfYear() {
      super("WeekOfWeekBasedYear", ChronoUnit.WEEKS, WEEK_BASED_YEARS, ValueRange.of(1, 52, 53));
    }

    public String getDisplayName(Locale locale) {
      return requireAmericanEnglish("week", Objects.requireNonNull(locale, "locale"));
    }

    long getValue(LocalDate date) { return WEEKS.getWeekOfWeekBasedYear(date); }

    ValueRange getRange(LocalDate date) {
      return ValueRange.of(1, WEEKS.countWeeks(WEEKS.getWeekBasedYear(date)));
    }

    @Cold
    public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                                    ResolverStyle style) {
      if (!values.containsKey(WEEK_BASED_YEAR) || !values.containsKey(DAY_OF_WEEK))
        return null;
      int year = YEAR.range().checkValidIntValue(values.remove(WEEK_BASED_YEAR), WEEK_BASED_YEAR);
      long week = values.remove(this);
      long day = values.remove(DAY_OF_WEEK);
      if (style != ResolverStyle.LENIENT) {
        DAY_OF_WEEK.checkValidValue(day);
        (style == ResolverStyle.STRICT ? ValueRange.of(1, WEEKS.countWeeks(year)) : range())
            .checkValidValue(week, this);
      }
      return WEEKS.getDate(year, week, day);
    }
  }

  private static final class WeekBasedYear extends DerivedDateField {
    WeekBasedYear() { super("WeekBasedYear", WEEK_BASED_YEARS, ChronoUnit.FOREVER, YEAR.range()); }

    long getValue(LocalDate date) { return WEEKS.getWeekBasedYear(date); }

    Temporal setValue(Temporal temporal, long value) {
      return temporal.with(WEEKS.withWeekBasedYear(toDate(temporal), value));
    }
  }
}
