// Other calendars and numbering systems, as locales select them, and names in further languages.
// RUN: %run-configurations %s

import static java.util.Calendar.*;

import java.text.*;
import java.util.*;

public class LocaleKeywords {
  static final Date FIRST_DAY_OF_REIWA = new Date(1_556_712_000_000L);

  static void printFields(Calendar calendar) {
    System.out.println(calendar.getCalendarType() + " " + calendar.get(ERA) + " " +
                       calendar.get(YEAR) + " " + calendar.get(MONTH) + " " + calendar.get(DATE) +
                       " " + calendar.get(DAY_OF_YEAR) + " " + calendar.get(WEEK_OF_YEAR) + " " +
                       calendar.getActualMaximum(DAY_OF_YEAR));
  }

  static void testCalendar(Locale locale) throws ParseException {
    DateFormat format = DateFormat.getDateTimeInstance(DateFormat.FULL, DateFormat.FULL, locale);
    String text = format.format(FIRST_DAY_OF_REIWA);
    System.out.println(text + " " + format.parse(text).equals(FIRST_DAY_OF_REIWA));
    Calendar calendar = Calendar.getInstance(locale);
    calendar.setTime(FIRST_DAY_OF_REIWA);
    printFields(calendar);
    calendar.add(DATE, -1);
    printFields(calendar);
    calendar.roll(YEAR, -3);
    calendar.roll(MONTH, 10);
    printFields(calendar);
    System.out.println(calendar.getDisplayName(ERA, LONG, locale) + " " +
                       calendar.getFirstDayOfWeek());
  }

  public static void main(String[] args) throws ParseException {
    TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
    for (String tag : "th-TH ja-JP-u-ca-japanese en-u-ca-iso8601 es-MX-u-fw-wed zh-HK".split(" "))
      testCalendar(Locale.forLanguageTag(tag));
    try {
      new Calendar.Builder()
          .setCalendarType("japanese")
          .setLenient(false)
          .setFields(ERA, 4, YEAR, 1, MONTH, JANUARY, DATE, 1)
          .build();
    } catch (IllegalArgumentException exception) {
      System.out.println("Heisei starts later");
    }
    for (String tag : "ar-EG ar-EG-u-nu-latn de-u-nu-thai sw-u-nu-unknown".split(" ")) {
      Locale locale = Locale.forLanguageTag(tag);
      System.out.println(NumberFormat.getInstance(locale).format(1234.5) + " " +
                         new SimpleDateFormat("d MMMM", locale).format(FIRST_DAY_OF_REIWA));
    }
  }
}
