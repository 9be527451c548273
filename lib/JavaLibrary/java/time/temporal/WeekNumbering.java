package java.time.temporal;

import java.time.LocalDate;
import mincc.CivilDays;
import mincc.DateTimeSupport;

/**
 * Numbers the weeks of a month or a year. Week 1 is the first with at least {@code minimalDays} of
 * it, and {@code firstDay} is 1 if weeks start on Monday.
 */
record WeekNumbering(int firstDay, int minimalDays) {
  /** Returns 1 for the first day of a week. */
  int getDayOfWeek(long epochDay) {
    return Math.floorMod(CivilDays.getDayOfWeek(epochDay) - firstDay, 7) + 1;
  }

  /** Returns the week of {@code epochDay} in the period that begins on {@code periodStart}. */
  int getWeek(long epochDay, long periodStart) {
    return (int)Math.floorDiv(epochDay - getFirstWeekStart(periodStart), 7) + 1;
  }

  long getFirstWeekStart(long periodStart) {
    long reference = periodStart + minimalDays - 1;
    return reference - getDayOfWeek(reference) + 1;
  }

  long getWeekBasedYear(LocalDate date) {
    long reference = date.toEpochDay() - getDayOfWeek(date.toEpochDay()) + 8 - minimalDays;
    return CivilDays.findYear(reference * DateTimeSupport.SECONDS_PER_DAY);
  }

  int getWeekOfWeekBasedYear(LocalDate date) {
    return getWeek(date.toEpochDay(), getYearStart(getWeekBasedYear(date)));
  }

  int countWeeks(long year) {
    return getWeek(getFirstWeekStart(getYearStart(year + 1)), getYearStart(year)) - 1;
  }

  LocalDate getDate(long year, long week, long day) {
    return getDateInPeriod(getYearStart(year), week, day);
  }

  LocalDate getDateInPeriod(long periodStart, long week, long day) {
    long days = Math.addExact(Math.multiplyExact(week - 1, 7), day - 1);
    return LocalDate.ofEpochDay(Math.addExact(getFirstWeekStart(periodStart), days));
  }

  /** Keeps the day of the week, and the week or else the year's last. */
  LocalDate withWeekBasedYear(LocalDate date, long year) {
    return getDate(year, Math.min(getWeekOfWeekBasedYear(date), countWeeks(year)),
                   getDayOfWeek(date.toEpochDay()));
  }

  private static long getYearStart(long year) { return CivilDays.getMonthStart(12 * year, true); }
}
