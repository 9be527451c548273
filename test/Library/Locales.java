// The locale decides the names in dates and the rules for weeks.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.text.SimpleDateFormat;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.*;

public class Locales {
  public static void main(String[] arguments) {
    Date date = new GregorianCalendar(2021, Calendar.SEPTEMBER, 3, 15, 0).getTime();
    DateTimeFormatter early = DateTimeFormatter.ofPattern("MMM a");
    LocalDateTime local = LocalDateTime.of(2021, 9, 3, 15, 0);
    for (Locale locale : List.of(Locale.US, Locale.UK, Locale.ROOT)) {
      Show.values(String.format(locale, "%tb %<tB %<tA", date),
                  new Formatter(locale).format("%th", date),
                  new SimpleDateFormat("MMM MMMM EEEE a", locale).format(date),
                  Month.MAY.getDisplayName(TextStyle.NARROW, locale));
      Locale.setDefault(locale);
      System.out.printf("%tb %s %s%n", date, date.toString().substring(4, 8), early.format(local));
      for (int day = 1; day <= 4; day++) {
        Calendar calendar = new GregorianCalendar(2021, Calendar.JANUARY, day);
        Show.values(calendar.get(Calendar.WEEK_OF_YEAR), calendar.get(Calendar.WEEK_OF_MONTH),
                    calendar.getFirstDayOfWeek());
      }
    }
  }
}
