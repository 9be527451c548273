package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.ChronoPeriod;
import java.time.chrono.IsoChronology;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.List;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A number of years, months and days, whose length depends on where it starts. */
public final class Period implements ChronoPeriod, Serializable {
  public static final Period ZERO = new Period(0, 0, 0);

  private final int years;
  private final int months;
  private final int days;

  private Period(int years, int months, int days) {
    this.years = years;
    this.months = months;
    this.days = days;
  }

  public static Period of(int years, int months, int days) {
    return new Period(years, months, days);
  }

  public static Period ofYears(int years) { return of(years, 0, 0); }

  public static Period ofMonths(int months) { return of(0, months, 0); }

  public static Period ofWeeks(int weeks) { return ofDays(Math.multiplyExact(weeks, 7)); }

  public static Period ofDays(int days) { return of(0, 0, days); }

  public static Period between(LocalDate start, LocalDate end) { return start.until(end); }

  public int getYears() { return years; }

  public int getMonths() { return months; }

  public int getDays() { return days; }

  public long toTotalMonths() { return 12L * years + months; }

  public boolean isZero() { return equals(ZERO); }

  public boolean isNegative() { return years < 0 || months < 0 || days < 0; }

  public Period multipliedBy(int factor) {
    return of(Math.multiplyExact(years, factor), Math.multiplyExact(months, factor),
              Math.multiplyExact(days, factor));
  }

  public Period negated() { return multipliedBy(-1); }

  public Period normalized() {
    return of(Math.toIntExact(toTotalMonths() / 12), (int)(toTotalMonths() % 12), days);
  }

  public Temporal addTo(Temporal start) { return addMultipleTo(start, 1); }

  public Temporal subtractFrom(Temporal start) { return addMultipleTo(start, -1); }

  private Temporal addMultipleTo(Temporal start, long factor) {
    Temporal result = Objects.requireNonNull(start, "temporal");
    if (start instanceof ChronoLocalDate date && !(start instanceof LocalDate))
      DateTimeSupport.requireIso(date.getChronology());
    if (months == 0 && years != 0)
      result = start.plus(factor * years, ChronoUnit.YEARS);
    else if (toTotalMonths() != 0)
      result = start.plus(factor * toTotalMonths(), ChronoUnit.MONTHS);
    return days == 0 ? result : result.plus(factor * days, ChronoUnit.DAYS);
  }

  public static Period from(TemporalAmount amount) {
    if (Objects.requireNonNull(amount, "amount") instanceof Period period)
      return period;
    Period result = ZERO;
    for (TemporalUnit unit : amount.getUnits()) {
      if (!ZERO.getUnits().contains(unit))
        throw new DateTimeException("Unit must be Years, Months or Days, but was " + unit);
      int count = Math.toIntExact(amount.get(unit));
      result = unit == ChronoUnit.YEARS    ? result.withYears(count)
               : unit == ChronoUnit.MONTHS ? result.withMonths(count)
                                           : result.withDays(count);
    }
    return result;
  }

  public static Period parse(CharSequence text) { return new AmountParser(text).parsePeriod(); }

  public long get(TemporalUnit unit) {
    if (unit != ChronoUnit.YEARS && unit != ChronoUnit.MONTHS && unit != ChronoUnit.DAYS)
      throw DateTimeSupport.createUnitException(unit);
    return unit == ChronoUnit.YEARS ? years : unit == ChronoUnit.MONTHS ? months : days;
  }

  public List<TemporalUnit> getUnits() {
    return List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS);
  }

  public IsoChronology getChronology() { return IsoChronology.INSTANCE; }

  public Period withYears(int years) { return of(years, months, days); }

  public Period withMonths(int months) { return of(years, months, days); }

  public Period withDays(int days) { return of(years, months, days); }

  public Period plus(TemporalAmount amount) {
    Period that = from(amount);
    return of(Math.addExact(years, that.years), Math.addExact(months, that.months),
              Math.addExact(days, that.days));
  }

  public Period minus(TemporalAmount amount) {
    Period that = from(amount);
    return of(Math.subtractExact(years, that.years), Math.subtractExact(months, that.months),
              Math.subtractExact(days, that.days));
  }

  public Period plusYears(long count) {
    return withYears(Math.toIntExact(Math.addExact(years, count)));
  }

  public Period plusMonths(long count) {
    return withMonths(Math.toIntExact(Math.addExact(months, count)));
  }

  public Period plusDays(long count) {
    return withDays(Math.toIntExact(Math.addExact(days, count)));
  }

  public Period minusYears(long count) {
    return withYears(Math.toIntExact(Math.subtractExact(years, count)));
  }

  public Period minusMonths(long count) {
    return withMonths(Math.toIntExact(Math.subtractExact(months, count)));
  }

  public Period minusDays(long count) {
    return withDays(Math.toIntExact(Math.subtractExact(days, count)));
  }

  public boolean equals(Object other) {
    return other instanceof Period that && years == that.years && months == that.months &&
        days == that.days;
  }

  public int hashCode() {
    return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
  }

  public String toString() {
    return isZero() ? "P0D"
                    : "P" + formatComponent(years, "Y") + formatComponent(months, "M") +
                          formatComponent(days, "D");
  }

  static String formatComponent(long count, String letter) {
    return count == 0 ? "" : count + letter;
  }
}
