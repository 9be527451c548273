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

/** A month of a particular year. */
public final class YearMonth
    implements Temporal, TemporalAdjuster, Comparable<YearMonth>, Serializable {
  private final LocalDate first;

  private YearMonth(LocalDate day) { first = day.withDayOfMonth(1); }

  public static YearMonth now() { return new YearMonth(LocalDate.now()); }

  public static YearMonth of(int year, int month) {
    return new YearMonth(LocalDate.of(year, month, 1));
  }

  public static YearMonth of(int year, Month month) { return of(year, month.getValue()); }

  public int getYear() { return first.getYear(); }

  public Month getMonth() { return first.getMonth(); }

  public int getMonthValue() { return first.getMonthValue(); }

  public boolean isLeapYear() { return first.isLeapYear(); }

  public int lengthOfMonth() { return first.lengthOfMonth(); }

  public int lengthOfYear() { return first.lengthOfYear(); }

  public YearMonth plusMonths(long count) { return new YearMonth(first.plusMonths(count)); }

  public YearMonth plusYears(long count) { return new YearMonth(first.plusYears(count)); }

  public YearMonth minusMonths(long count) { return new YearMonth(first.minusMonths(count)); }

  public YearMonth minusYears(long count) { return new YearMonth(first.minusYears(count)); }

  public LocalDate atDay(int day) { return first.withDayOfMonth(day); }

  public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }

  public boolean isValidDay(int day) { return day >= 1 && day <= lengthOfMonth(); }

  public boolean isBefore(YearMonth other) { return compareTo(other) < 0; }

  public boolean isAfter(YearMonth other) { return compareTo(other) > 0; }

  public int compareTo(YearMonth other) { return first.compareTo(other.first); }

  public static YearMonth now(ZoneId zone) { return new YearMonth(LocalDate.now(zone)); }

  public static YearMonth now(Clock clock) { return new YearMonth(LocalDate.now(clock)); }

  public static YearMonth from(TemporalAccessor value) {
    return DateTimeSupport.convert(
        value, "YearMonth", v -> of(v.get(ChronoField.YEAR), v.get(ChronoField.MONTH_OF_YEAR)));
  }

  public static YearMonth parse(CharSequence text) {
    return parse(text, new DateTimeFormatterBuilder()
                           .appendValue(ChronoField.YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
                           .appendLiteral('-')
                           .appendValue(ChronoField.MONTH_OF_YEAR, 2)
                           .toFormatter());
  }

  public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, YearMonth::from);
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field.isDateBased() && isSupported(field.getBaseUnit())
                                        : field != null && field.isSupportedBy(this);
  }

  public boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit standard
        ? unit.isDateBased() && standard.compareTo(ChronoUnit.MONTHS) >= 0
        : unit != null && unit.isSupportedBy(this);
  }

  public ValueRange range(TemporalField field) {
    return field == ChronoField.YEAR_OF_ERA ? first.range(field) : Temporal.super.range(field);
  }

  public int get(TemporalField field) {
    return range(field).checkValidIntValue(getLong(field), field);
  }

  public long getLong(TemporalField field) {
    return field instanceof ChronoField ? first.getLong(DateTimeSupport.requireField(this, field))
                                        : field.getFrom(this);
  }

  public YearMonth with(TemporalAdjuster adjuster) { return (YearMonth)adjuster.adjustInto(this); }

  public YearMonth with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    standard.checkValidValue(value);
    return new YearMonth(first.with(DateTimeSupport.requireField(this, field), value));
  }

  public YearMonth withYear(int year) { return new YearMonth(first.withYear(year)); }

  public YearMonth withMonth(int month) { return new YearMonth(first.withMonth(month)); }

  public YearMonth plus(TemporalAmount amount) { return (YearMonth)amount.addTo(this); }

  public YearMonth plus(long count, TemporalUnit unit) {
    return unit instanceof ChronoUnit
        ? new YearMonth(first.plus(count, DateTimeSupport.requireUnit(this, unit)))
        : unit.addTo(this, count);
  }

  public YearMonth minus(TemporalAmount amount) { return (YearMonth)amount.subtractFrom(this); }

  public YearMonth minus(long count, TemporalUnit unit) {
    return (YearMonth)DateTimeSupport.subtract(this, count, unit);
  }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, IsoChronology.INSTANCE, ChronoUnit.MONTHS, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.PROLEPTIC_MONTH, getLong(ChronoField.PROLEPTIC_MONTH));
  }

  public long until(Temporal end, TemporalUnit unit) {
    YearMonth endMonth = from(end);
    return unit instanceof ChronoUnit
        ? first.until(endMonth.first, DateTimeSupport.requireUnit(this, unit))
        : unit.between(this, endMonth);
  }

  public String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  public boolean equals(Object other) {
    return other instanceof YearMonth that && first.equals(that.first);
  }

  public int hashCode() { return getYear() ^ getMonthValue() << 27; }

  public String toString() {
    return (getYear() < 0 ? "-" : "") + DateTimeSupport.padWithZeros(Math.abs(getYear()), 4) + "-" +
        DateTimeSupport.padWithZeros(getMonthValue(), 2);
  }
}
