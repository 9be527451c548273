// Calendar and SimpleDateFormat across the Gregorian reform and the eras, with time zones, and with
// fields beyond their range.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.text.*;
import java.util.*;

public class Calendars {
  static void checkFieldOverflow() {
    Calendar calendar = new GregorianCalendar(2023, Calendar.JANUARY, 31, 15, 4);
    calendar.add(Calendar.MONTH, 1);
    Show.values(calendar.get(Calendar.DATE), calendar.get(Calendar.DAY_OF_WEEK),
                calendar.get(Calendar.WEEK_OF_YEAR));
    calendar.set(Calendar.DATE, 400);
    Show.values(new SimpleDateFormat("EEE, MMMM d yyyy h:mm a").format(calendar.getTime()),
                String.format("%tF", calendar));
    Show.outcome(() -> new GregorianCalendar(1583, 0, 1, -24 * 365, 0).get(Calendar.DATE));
  }

  public static void main(String[] arguments) {
    DateFormat format = new SimpleDateFormat("G yyyy-MM-dd EEE D w W F u k K YYYY LLL");
    Calendar calendar = new GregorianCalendar(1582, Calendar.OCTOBER, 4);
    Show.values(format.format(calendar.getTime()));
    calendar.add(Calendar.DATE, 1);
    Show.values(format.format(calendar.getTime()), calendar.getActualMaximum(Calendar.DAY_OF_YEAR));
    calendar.set(1500, Calendar.MARCH, 31);
    calendar.add(Calendar.MONTH, -1);
    Show.values(format.format(calendar.getTime()));
    calendar.add(Calendar.YEAR, -1543);
    Show.values(format.format(calendar.getTime()), calendar.get(Calendar.ERA));
    Show.values(format.format(new GregorianCalendar(2024, Calendar.DECEMBER, 30).getTime()));
    Show.outcome(() -> new SimpleDateFormat("y G Z").parse("44 BC +0100").getTime());
    Show.outcome(() -> new SimpleDateFormat("HH z").parse("12 GMT-3:30").getTime());
    Show.outcome(() -> new SimpleDateFormat("HHXXX").parse("12+05:45").getTime());
    Show.outcome(() -> new SimpleDateFormat("HH z").parse("12 Nowhere"));
    checkFieldOverflow();
  }
}
