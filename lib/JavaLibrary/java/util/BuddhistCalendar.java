package java.util;

import mincc.ShownAs;

/** The calendar of Thailand, which is the Gregorian one with other numbers for the years. */
@ShownAs("sun.util.BuddhistCalendar")
final class BuddhistCalendar extends GregorianCalendar {
  private static final int YEAR_OFFSET = 543;

  BuddhistCalendar(TimeZone zone, Locale locale) { super(zone, locale); }

  int getYearOffset() { return YEAR_OFFSET; }

  public String getCalendarType() { return "buddhist"; }

  public boolean equals(Object other) {
    return other instanceof BuddhistCalendar && super.equals(other);
  }

  public int hashCode() { return super.hashCode() ^ YEAR_OFFSET; }
}
