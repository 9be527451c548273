package java.time.chrono;

import static java.time.temporal.ChronoField.*;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;
import java.util.Map;

/** Combines parsed fields into an ISO date, and removes those that it used. */
record DateResolver(Map<TemporalField, Long> values, ResolverStyle style) {
  /** Returns null if the fields are too few. */
  LocalDate resolve() {
    if (has(EPOCH_DAY))
      return LocalDate.ofEpochDay(values.remove(EPOCH_DAY));
    if (has(PROLEPTIC_MONTH)) {
      long months = take(PROLEPTIC_MONTH);
      put(MONTH_OF_YEAR, Math.floorMod(months, 12) + 1);
      put(YEAR, Math.floorDiv(months, 12));
    }
    resolveYearOfEra();
    if (!has(YEAR))
      return null;
    if (has(MONTH_OF_YEAR) && has(DAY_OF_MONTH))
      return resolveMonthAndDay();
    if (has(MONTH_OF_YEAR) && has(ALIGNED_WEEK_OF_MONTH) &&
        (has(ALIGNED_DAY_OF_WEEK_IN_MONTH) || has(DAY_OF_WEEK)))
      return resolveWeek(takeYearStart().plusMonths(take(MONTH_OF_YEAR) - 1), ALIGNED_WEEK_OF_MONTH,
                         ALIGNED_DAY_OF_WEEK_IN_MONTH);
    if (has(DAY_OF_YEAR))
      return isLenient() ? takeYearStart().plusDays(take(DAY_OF_YEAR) - 1)
                         : takeYearStart().withDayOfYear((int)take(DAY_OF_YEAR));
    if (has(ALIGNED_WEEK_OF_YEAR) && (has(ALIGNED_DAY_OF_WEEK_IN_YEAR) || has(DAY_OF_WEEK)))
      return resolveWeek(takeYearStart(), ALIGNED_WEEK_OF_YEAR, ALIGNED_DAY_OF_WEEK_IN_YEAR);
    return null;
  }

  private void resolveYearOfEra() {
    if (!has(YEAR_OF_ERA)) {
      if (has(ERA))
        ERA.checkValidValue(values.get(ERA));
      return;
    }
    long yearOfEra = take(YEAR_OF_ERA);
    Long era = values.remove(ERA);
    if (era != null && era != 0 && era != 1)
      throw new DateTimeException("Invalid value for era: " + era);
    if (era == null && !has(YEAR) && style == ResolverStyle.STRICT) {
      values.put(YEAR_OF_ERA, yearOfEra);
      return;
    }
    boolean isCommonEra = era != null ? era == 1 : !has(YEAR) || values.get(YEAR) > 0;
    put(YEAR, isCommonEra ? yearOfEra : Math.subtractExact(1, yearOfEra));
  }

  private LocalDate resolveMonthAndDay() {
    LocalDate month = takeYearStart().plusMonths(take(MONTH_OF_YEAR) - 1);
    long day = take(DAY_OF_MONTH);
    if (style == ResolverStyle.STRICT)
      return month.withDayOfMonth((int)day);
    return month.plusDays((isLenient() ? day : Math.min(day, month.lengthOfMonth())) - 1);
  }

  private LocalDate resolveWeek(LocalDate start, ChronoField weekField, ChronoField alignedDay) {
    LocalDate date = start.plusWeeks(take(weekField) - 1);
    if (has(alignedDay)) {
      date = date.plusDays(take(alignedDay) - 1);
    } else {
      long day = take(DAY_OF_WEEK) - 1;
      date = date.plusWeeks(Math.floorDiv(day, 7))
                 .plusDays(Math.floorMod(day - date.getDayOfWeek().ordinal(), 7));
    }
    boolean isMonth = weekField == ALIGNED_WEEK_OF_MONTH;
    if (style == ResolverStyle.STRICT &&
        (isMonth ? date.getMonth() != start.getMonth() : date.getYear() != start.getYear()))
      throw new DateTimeException("Strict mode rejected resolved date as it is in a different " +
                                  (isMonth ? "month" : "year"));
    return date;
  }

  private boolean isLenient() { return style == ResolverStyle.LENIENT; }

  private boolean has(ChronoField field) { return values.containsKey(field); }

  private long take(ChronoField field) {
    long value = values.remove(field);
    return isLenient() ? value : field.checkValidValue(value);
  }

  private LocalDate takeYearStart() {
    return LocalDate.of(YEAR.checkValidIntValue(values.remove(YEAR)), 1, 1);
  }

  private void put(ChronoField field, long value) {
    Long old = values.put(field, value);
    if (old != null && old != value)
      throw new DateTimeException("Conflict found: " + field + " " + old + " differs from " +
                                  field + " " + value);
  }
}
