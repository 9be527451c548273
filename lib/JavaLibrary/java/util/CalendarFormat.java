package java.util;

import mincc.Cold;
import mincc.TimeFormat;

/** The fields of a Calendar or of an instant, for the conversion %t. */
final class CalendarFormat extends TimeFormat {
  private final Calendar calendar;

  CalendarFormat(Calendar calendar, Locale locale) {
    super(locale);
    this.calendar = calendar;
  }

  @Cold
  static String formatInstant(long millis, char field, Locale locale) {
    return new CalendarFormat(GregorianCalendar.ofDefaultZone(millis), locale).format(field);
  }

  protected long getValue(char field) {
    return switch (field) {
      case 'H' -> calendar.get(Calendar.HOUR_OF_DAY);
      case 'M' -> calendar.get(Calendar.MINUTE);
      case 'S' -> calendar.get(Calendar.SECOND);
      case 'N' -> calendar.get(Calendar.MILLISECOND) * 1_000_000L;
      case 'z' -> (calendar.get(Calendar.ZONE_OFFSET) + calendar.get(Calendar.DST_OFFSET)) / 1000;
      case 's' -> calendar.getTimeInMillis() / 1000;
      case 'Q' -> calendar.getTimeInMillis();
      case 'Y' -> calendar.get(Calendar.YEAR);
      case 'm' -> calendar.get(Calendar.MONTH) + 1;
      case 'd' -> calendar.get(Calendar.DATE);
      case 'j' -> calendar.get(Calendar.DAY_OF_YEAR);
      default -> (calendar.get(Calendar.DAY_OF_WEEK) + 5) % 7 + 1;
    };
  }

  protected String getZoneName() {
    return calendar.getTimeZone().getDisplayName(calendar.get(Calendar.DST_OFFSET) != 0,
                                                 TimeZone.SHORT, locale);
  }
}
