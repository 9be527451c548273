package mincc;

/**
 * Converts between epoch days and months of the proleptic Gregorian or Julian calendar. A month is
 * counted from January of year 0.
 */
public final class CivilDays {
  private CivilDays() {}

  public static long findMonth(long epochDay, boolean isGregorian) {
    // 4,800 months have this many days, so the estimate is a little too large.
    long month = 12 * 1970 + 2 + Math.floorDiv(epochDay * 4800, isGregorian ? 146_097 : 146_100);
    while (getMonthStart(month, isGregorian) > epochDay)
      month--;
    return month;
  }

  public static long getMonthStart(long month, boolean isGregorian) {
    // In a year that starts in March, the leap day comes last.
    long year = Math.floorDiv(month - 2, 12);
    long days = 365 * year + (year >> 2) + (153 * (month - 2 - 12 * year) + 2) / 5;
    return isGregorian ? days - Math.floorDiv(year, 100) + Math.floorDiv(year, 400) - 719_468
                       : days - 719_470;
  }

  /** Returns the Gregorian year of a time in seconds since 1970. */
  public static long findYear(long epochSecond) {
    return Math.floorDiv(findMonth(Math.floorDiv(epochSecond, 86_400), true), 12);
  }

  /** Returns 1 for a Monday, up to 7 for a Sunday. */
  public static int getDayOfWeek(long epochDay) { return Math.floorMod(epochDay + 3, 7) + 1; }
}
