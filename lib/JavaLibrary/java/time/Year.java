package java.time;

import java.io.Serializable;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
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

/** A year of the Gregorian calendar, which is taken to have always been in use. */
public final class Year implements Temporal, TemporalAdjuster, Comparable<Year>, Serializable {
  public static final int MIN_VALUE = -DateTimeSupport.MAX_YEAR;
  public static final int MAX_VALUE = DateTimeSupport.MAX_YEAR;

  private final int year;

  private Year(int year) { this.year = year; }

  public static Year now() { return of(LocalDate.now().getYear()); }

  public static Year of(int year) { return new Year(DateTimeSupport.checkYear(year)); }

  public static boolean isLeap(long year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  }

  public int getValue() { return year; }

  public boolean isLeap() { return isLeap(year); }

  public int length() { return isLeap() ? 366 : 365; }

  public LocalDate atDay(int dayOfYear) { return LocalDate.ofYearDay(year, dayOfYear); }

  public int compareTo(Year other) { return year - other.year; }

  public static Year now(ZoneId zone) { return of(LocalDate.now(zone).getYear()); }

  public static Year now(Clock clock) { return of(LocalDate.now(clock).getYear()); }

  public static Year from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "Year", v -> of(v.get(ChronoField.YEAR)));
  }

  public static Year parse(CharSequence text) {
    return parse(text, new DateTimeFormatterBuilder()
                           .parseLenient()
                           .appendValue(ChronoField.YEAR, 1, 10, SignStyle.NORMAL)
                           .toFormatter());
  }

  public static Year parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, Year::from);
  }

  public boolean isValidMonthDay(MonthDay day) { return day != null && day.isValidYear(year); }

  public YearMonth atMonth(Month month) { return YearMonth.of(year, month); }

  public YearMonth atMonth(int month) { return YearMonth.of(year, month); }

  public LocalDate atMonthDay(MonthDay day) { return day.atYear(year); }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field.isDateBased() && isSupported(field.getBaseUnit())
                                        : field != null && field.isSupportedBy(this);
  }

  public boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit standard
        ? unit.isDateBased() && standard.compareTo(ChronoUnit.YEARS) >= 0
        : unit != null && unit.isSupportedBy(this);
  }

  public ValueRange range(TemporalField field) {
    return field == ChronoField.YEAR_OF_ERA ? atDay(1).range(field) : Temporal.super.range(field);
  }

  public long getLong(TemporalField field) {
    return field instanceof ChronoField
        ? atDay(1).getLong(DateTimeSupport.requireField(this, field))
        : field.getFrom(this);
  }

  public Year with(TemporalAdjuster adjuster) { return (Year)adjuster.adjustInto(this); }

  public Year with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    standard.checkValidValue(value);
    return of(atDay(1).with(DateTimeSupport.requireField(this, field), value).getYear());
  }

  public Year plus(TemporalAmount amount) { return (Year)amount.addTo(this); }

  public Year plus(long count, TemporalUnit unit) {
    return unit instanceof ChronoUnit
        ? of(atDay(1).plus(count, DateTimeSupport.requireUnit(this, unit)).getYear())
        : unit.addTo(this, count);
  }

  public Year plusYears(long count) { return plus(count, ChronoUnit.YEARS); }

  public Year minus(TemporalAmount amount) { return (Year)amount.subtractFrom(this); }

  public Year minus(long count, TemporalUnit unit) {
    return (Year)DateTimeSupport.subtract(this, count, unit);
  }

  public Year minusYears(long count) { return minus(count, ChronoUnit.YEARS); }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, IsoChronology.INSTANCE, ChronoUnit.YEARS, null);
  }

  public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.YEAR, year); }

  public long until(Temporal end, TemporalUnit unit) {
    Year endYear = from(end);
    return unit instanceof ChronoUnit
        ? atDay(1).until(endYear.atDay(1), DateTimeSupport.requireUnit(this, unit))
        : unit.between(this, endYear);
  }

  public String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  public boolean isAfter(Year other) { return year > other.year; }

  public boolean isBefore(Year other) { return year < other.year; }

  public boolean equals(Object other) { return other instanceof Year that && year == that.year; }

  public int hashCode() { return year; }

  public String toString() { return "" + year; }
}
