package java.time.temporal;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.LocaleData;

/** The fields of weeks that start on a given day. Equal instances are identical. */
public final class WeekFields implements Serializable {
  private static final WeekFields[] INSTANCES = new WeekFields[7 * 7];

  public static final WeekFields ISO = of(DayOfWeek.MONDAY, 4);
  public static final WeekFields SUNDAY_START = of(DayOfWeek.SUNDAY, 1);
  public static final TemporalUnit WEEK_BASED_YEARS = IsoFields.Unit.WEEK_BASED_YEARS;

  private final WeekNumbering weeks;
  private final TemporalField dayOfWeek;
  private final TemporalField weekOfMonth;
  private final TemporalField weekOfYear;
  private final TemporalField weekOfWeekBasedYear;
  private final TemporalField weekBasedYear;

  private WeekFields(WeekNumbering weeks) {
    this.weeks = weeks;
    dayOfWeek = new Day();
    weekOfMonth = new WeekOfPeriod("WeekOfMonth", DAY_OF_MONTH, ValueRange.of(0, 1, 4, 6));
    weekOfYear = new WeekOfPeriod("WeekOfYear", DAY_OF_YEAR, ValueRange.of(0, 1, 52, 54));
    weekOfWeekBasedYear = new WeekOfWeekBasedYear();
    weekBasedYear = new WeekBasedYear();
  }

  public static WeekFields of(Locale locale) {
    String week = LocaleData.forRegion(Objects.requireNonNull(locale, "locale")).get("week");
    return of(DayOfWeek.SUNDAY.plus(week.charAt(0) - '1'), week.charAt(1) - '0');
  }

  @Cold
  public static WeekFields of(DayOfWeek firstDay, int minimalDays) {
    Objects.requireNonNull(firstDay, "firstDayOfWeek");
    if (minimalDays < 1 || minimalDays > 7)
      throw new IllegalArgumentException("Minimal number of days is invalid");
    int index = 7 * firstDay.ordinal() + minimalDays - 1;
    synchronized (INSTANCES) {
      if (INSTANCES[index] == null)
        INSTANCES[index] = new WeekFields(new WeekNumbering(firstDay.getValue(), minimalDays));
      return INSTANCES[index];
    }
  }

  public DayOfWeek getFirstDayOfWeek() { return DayOfWeek.of(weeks.firstDay()); }

  public int getMinimalDaysInFirstWeek() { return weeks.minimalDays(); }

  public TemporalField dayOfWeek() { return dayOfWeek; }

  public TemporalField weekOfMonth() { return weekOfMonth; }

  public TemporalField weekOfYear() { return weekOfYear; }

  public TemporalField weekOfWeekBasedYear() { return weekOfWeekBasedYear; }

  public TemporalField weekBasedYear() { return weekBasedYear; }

  public int hashCode() { return 7 * (weeks.firstDay() - 1) + weeks.minimalDays(); }

  public String toString() {
    return "WeekFields[" + getFirstDayOfWeek() + "," + weeks.minimalDays() + "]";
  }

  /** Removes the ISO day of the week from {@code values}, and returns its localised number. */
  private int removeDayOfWeek(Map<TemporalField, Long> values) {
    int day = DAY_OF_WEEK.checkValidIntValue(values.remove(DAY_OF_WEEK));
    return Math.floorMod(day - weeks.firstDay(), 7) + 1;
  }

  private abstract class WeekField extends DerivedDateField {
    WeekField(String name, TemporalUnit baseUnit, TemporalUnit rangeUnit, ValueRange range) {
      super(name, baseUnit, rangeUnit, range);
    }

    LocalDate toDate(TemporalAccessor temporal) {
      DateTimeSupport.requireField(temporal, DAY_OF_WEEK);
      return super.toDate(temporal);
    }

    public String getDisplayName(Locale locale) {
      Objects.requireNonNull(locale, "locale");
      return super.toString();
    }

    public String toString() { return super.toString() + "[" + WeekFields.this + "]"; }
  }

  private final class Day extends WeekField {
    Day() { super("DayOfWeek", DAYS, WEEKS, DAY_OF_WEEK.range()); }

    public boolean isSupportedBy(TemporalAccessor temporal) {
      return temporal.isSupported(DAY_OF_WEEK);
    }

    /** The epoch day 4 is a Monday. */
    LocalDate toDate(TemporalAccessor temporal) {
      return LocalDate.ofEpochDay(temporal.get(DAY_OF_WEEK) + 3);
    }

    long getValue(LocalDate date) { return weeks.getDayOfWeek(date.toEpochDay()); }

    @Cold
    public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                                    ResolverStyle style) {
      long day = range().checkValidValue(values.remove(this), this);
      values.put(DAY_OF_WEEK, (long)getFirstDayOfWeek().plus(day - 1).getValue());
      return null;
    }
  }

  private final class WeekOfPeriod extends WeekField {
    private final ChronoField dayField;

    WeekOfPeriod(String name, ChronoField dayField, ValueRange range) {
      super(name, WEEKS, dayField.getRangeUnit(), range);
      this.dayField = dayField;
    }

    public String getDisplayName(Locale locale) {
      String name = super.getDisplayName(locale);
      return dayField == DAY_OF_YEAR ? requireAmericanEnglish("week", locale) : name;
    }

    long getValue(LocalDate date) {
      return weeks.getWeek(date.toEpochDay(), date.toEpochDay() - date.get(dayField) + 1);
    }

    ValueRange getRange(LocalDate date) {
      return ValueRange.of(getValue(date.with(dayField, 1)),
                           getValue(date.with(dayField, date.range(dayField).getMaximum())));
    }

    @Cold
    public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                                    ResolverStyle style) {
      boolean isMonth = dayField == DAY_OF_MONTH;
      if (!values.containsKey(DAY_OF_WEEK) || !values.containsKey(YEAR) ||
          isMonth && !values.containsKey(MONTH_OF_YEAR))
        return null;
      int day = removeDayOfWeek(values);
      int year = YEAR.checkValidIntValue(values.remove(YEAR));
      long month = isMonth ? values.remove(MONTH_OF_YEAR) : 1;
      long week = values.remove(this);
      if (style != ResolverStyle.LENIENT) {
        MONTH_OF_YEAR.checkValidValue(month);
        range().checkValidValue(week, this);
      }
      LocalDate start = LocalDate.of(year, 1, 1).plusMonths(month - 1);
      LocalDate date = weeks.getDateInPeriod(start.toEpochDay(), week, day);
      if (style == ResolverStyle.STRICT && !date.with(dayField, 1).equals(start))
        throw new DateTimeException("Strict mode rejected resolved date as it is in a different " +
                                    (isMonth ? "month" : "year"));
      return date;
    }
  }

  private final class WeekOfWeekBasedYear extends WeekField {
    WeekOfWeekBasedYear() {
      super("WeekOfWeekBasedYear", WEEKS, IsoFields.Unit.WEEK_BASED_YEARS,
            ValueRange.of(1, 52, 53));
    }

    long getValue(LocalDate date) { return weeks.getWeekOfWeekBasedYear(date); }

    ValueRange getRange(LocalDate date) {
      return ValueRange.of(1, weeks.countWeeks(weeks.getWeekBasedYear(date)));
    }

    @Cold
    public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                                    ResolverStyle style) {
      if (!values.containsKey(DAY_OF_WEEK) || !values.containsKey(weekBasedYear))
        return null;
      int day = removeDayOfWeek(values);
      int year = YEAR.range().checkValidIntValue(values.remove(weekBasedYear), weekBasedYear);
      long week = values.remove(this);
      if (style != ResolverStyle.LENIENT)
        week = Math.min(range().checkValidValue(week, this), weeks.countWeeks(year));
      return weeks.getDate(year, week, day);
    }
  }

  private final class WeekBasedYear extends WeekField {
    WeekBasedYear() {
      super("WeekBasedYear", IsoFields.Unit.WEEK_BASED_YEARS, FOREVER, YEAR.range());
    }

    long getValue(LocalDate date) { return weeks.getWeekBasedYear(date); }

    Temporal setValue(Temporal temporal, long value) {
      return temporal.with(weeks.withWeekBasedYear(toDate(temporal), value));
    }
  }
}
