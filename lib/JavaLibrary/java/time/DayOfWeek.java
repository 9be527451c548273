package java.time;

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

/** A day of the week, numbered from 1 for Monday. */
public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
  MONDAY,
  TUESDAY,
  WEDNESDAY,
  THURSDAY,
  FRIDAY,
  SATURDAY,
  SUNDAY;

  public static DayOfWeek of(int day) {
    if (day < 1 || day > 7)
      throw new DateTimeException("Invalid value for DayOfWeek: " + day);
    return values()[day - 1];
  }

  public int getValue() { return ordinal() + 1; }

  public DayOfWeek plus(long days) { return of(Math.floorMod(ordinal() + days % 7, 7) + 1); }

  public DayOfWeek minus(long days) { return plus(-(days % 7)); }

  public String getDisplayName(TextStyle style, Locale locale) {
    return DateTimeSupport.getDisplayName("day", ordinal(), style, locale);
  }

  public static DayOfWeek from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "DayOfWeek", v -> of(v.get(ChronoField.DAY_OF_WEEK)));
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field == ChronoField.DAY_OF_WEEK
                                        : field != null && field.isSupportedBy(this);
  }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    DateTimeSupport.requireField(this, field);
    return getValue();
  }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, null, ChronoUnit.DAYS, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.DAY_OF_WEEK, getValue());
  }
}
