package java.time;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;

import java.io.Serializable;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A day of a month, in no particular year. */
public final class MonthDay
    implements TemporalAccessor, TemporalAdjuster, Comparable<MonthDay>, Serializable {
  private final Month month;
  private final int day;

  private MonthDay(Month month, int day) {
    this.month = month;
    this.day = day;
  }

  public static MonthDay now() { return from(LocalDate.now()); }

  public static MonthDay now(ZoneId zone) { return from(LocalDate.now(zone)); }

  public static MonthDay now(Clock clock) { return from(LocalDate.now(clock)); }

  public static MonthDay of(Month month, int day) {
    Objects.requireNonNull(month, "month");
    if (DAY_OF_MONTH.checkValidValue(day) > month.maxLength())
      throw new DateTimeException("Illegal value for DayOfMonth field, value " + day +
                                  " is not valid for month " + month.name());
    return new MonthDay(month, day);
  }

  public static MonthDay of(int month, int day) { return of(Month.of(month), day); }

  public static MonthDay from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "MonthDay",
                                   v -> of(v.get(MONTH_OF_YEAR), v.get(DAY_OF_MONTH)));
  }

  public static MonthDay parse(CharSequence text) {
    return parse(text, DateTimeFormatter.ofPattern("--MM-dd"));
  }

  public static MonthDay parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, MonthDay::from);
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field == MONTH_OF_YEAR || field == DAY_OF_MONTH
                                        : field != null && field.isSupportedBy(this);
  }

  public ValueRange range(TemporalField field) {
    return field == DAY_OF_MONTH ? ValueRange.of(1, month.minLength(), month.maxLength())
                                 : TemporalAccessor.super.range(field);
  }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    return field == DAY_OF_MONTH ? day : month.getLong(field);
  }

  public int getMonthValue() { return month.getValue(); }

  public Month getMonth() { return month; }

  public int getDayOfMonth() { return day; }

  public boolean isValidYear(int year) { return day <= month.length(Year.isLeap(year)); }

  public MonthDay withMonth(int month) { return with(Month.of(month)); }

  public MonthDay with(Month month) {
    return of(month, Math.min(day, Objects.requireNonNull(month, "month").maxLength()));
  }

  public MonthDay withDayOfMonth(int day) { return of(month, day); }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, IsoChronology.INSTANCE, null, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    Temporal inMonth = month.adjustInto(temporal);
    return inMonth.with(DAY_OF_MONTH, Math.min(day, inMonth.range(DAY_OF_MONTH).getMaximum()));
  }

  public String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  public LocalDate atYear(int year) {
    return LocalDate.of(year, month, isValidYear(year) ? day : 28);
  }

  public int compareTo(MonthDay other) {
    return month != other.month ? month.compareTo(other.month) : day - other.day;
  }

  public boolean isAfter(MonthDay other) { return compareTo(other) > 0; }

  public boolean isBefore(MonthDay other) { return compareTo(other) < 0; }

  public boolean equals(Object other) {
    return other instanceof MonthDay that && compareTo(that) == 0;
  }

  public int hashCode() { return (getMonthValue() << 6) + day; }

  public String toString() {
    return "--" + DateTimeSupport.padWithZeros(getMonthValue(), 2) + "-" +
        DateTimeSupport.padWithZeros(day, 2);
  }
}
