package java.util;

import java.io.Serializable;
import mincc.CivilDays;

/**
 * The calendar that is Julian before the epoch day {@code firstGregorianDay}. Year 0 is 1 BC, and
 * months count from 0.
 */
record GregorianDays(long firstGregorianDay) implements Serializable {
  static final long MILLIS_PER_DAY = 86_400_000;
  /** It changes on 15 October 1582. */
  static final GregorianDays STANDARD = new GregorianDays(-141_427);

  /** Returns the epoch day of {@code millis} plus {@code offset}, even if that sum overflows. */
  static long getLocalDay(long millis, int offset) {
    return Math.floorDiv(millis, MILLIS_PER_DAY) +
        Math.floorDiv(Math.floorMod(millis, MILLIS_PER_DAY) + offset, MILLIS_PER_DAY);
  }

  static int getMillisOfDay(long millis, int offset) {
    return (int)Math.floorMod(Math.floorMod(millis, MILLIS_PER_DAY) + offset, MILLIS_PER_DAY);
  }

  /** Returns Calendar.SUNDAY, up to Calendar.SATURDAY. */
  static int getDayOfWeek(long epochDay) { return CivilDays.getDayOfWeek(epochDay) % 7 + 1; }

  /** Returns the last {@code dayOfWeek} that is not after {@code epochDay}. */
  static long findOnOrBefore(long epochDay, int dayOfWeek) {
    return epochDay - Math.floorMod(getDayOfWeek(epochDay) - (long)dayOfWeek, 7);
  }

  boolean isGregorian(long epochDay) { return epochDay >= firstGregorianDay; }

  /** Returns the month of {@code epochDay}, counted from January of year 0. */
  long getMonths(long epochDay) { return CivilDays.findMonth(epochDay, isGregorian(epochDay)); }

  int getYear(long epochDay) { return (int)Math.floorDiv(getMonths(epochDay), 12); }

  int getDayOfMonth(long epochDay) {
    return (int)(epochDay - CivilDays.getMonthStart(getMonths(epochDay), isGregorian(epochDay))) +
        1;
  }

  /** Returns the first day that exists in a month, which is counted from January of year 0. */
  long getMonthStart(long months) {
    long gregorian = CivilDays.getMonthStart(months, true);
    return isGregorian(gregorian)
        ? gregorian
        : Math.min(CivilDays.getMonthStart(months, false), firstGregorianDay);
  }

  long getYearStart(long year) { return getMonthStart(12 * year); }

  /** A {@code month} or {@code day} beyond its range carries into the larger fields. */
  long toEpochDay(long year, long month, long day) {
    long gregorian = CivilDays.getMonthStart(12 * year + month, true) + day - 1;
    return year >= getYear(firstGregorianDay) && isGregorian(gregorian)
        ? gregorian
        : CivilDays.getMonthStart(12 * year + month, false) + day - 1;
  }
}
