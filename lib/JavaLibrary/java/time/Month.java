package java.time;

import java.time.chrono.IsoChronology;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import mincc.DateTimeSupport;

/** A month of the year, numbered from 1 for January. */
public enum Month implements TemporalAccessor, TemporalAdjuster {
  JANUARY,
  FEBRUARY,
  MARCH,
  APRIL,
  MAY,
  JUNE,
  JULY,
  AUGUST,
  SEPTEMBER,
  OCTOBER,
  NOVEMBER,
  DECEMBER;

  public static Month of(int month) {
    if (month < 1 || month > 12)
      throw new DateTimeException("Invalid value for MonthOfYear: " + month);
    return values()[month - 1];
  }

  public int getValue() { return ordinal() + 1; }

  public Month plus(long months) { return of(Math.floorMod(ordinal() + months % 12, 12) + 1); }

  public Month minus(long months) { return plus(-(months % 12)); }

  public int length(boolean leapYear) {
    return LocalDate.countDaysBeforeMonth(getValue() + 1, leapYear) -
        LocalDate.countDaysBeforeMonth(getValue(), leapYear);
  }

  public int minLength() { return length(false); }

  public int maxLength() { return length(true); }

  public int firstDayOfYear(boolean leapYear) {
    return LocalDate.countDaysBeforeMonth(getValue(), leapYear) + 1;
  }

  public String getDisplayName(TextStyle style, Locale locale) {
    return DateTimeSupport.getDisplayName("month", ordinal(), style, locale);
  }

  public static Month from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "Month", v -> of(v.get(ChronoField.MONTH_OF_YEAR)));
  }

  public Month firstMonthOfQuarter() { return minus(ordinal() % 3); }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field == ChronoField.MONTH_OF_YEAR
                                        : field != null && field.isSupportedBy(this);
  }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    DateTimeSupport.requireField(this, field);
    return getValue();
  }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, IsoChronology.INSTANCE, ChronoUnit.MONTHS, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.MONTH_OF_YEAR, getValue());
  }
}
