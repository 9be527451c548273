package java.time.format;

import java.time.temporal.ChronoField;
import mincc.LocaleData;

/** A period of the day, such as "in the morning". */
record DayPeriodElement(TextStyle style) implements Element {
  private static final int MINUTES_PER_DAY = 1440;

  public boolean format(FormatContext context, StringBuilder out) {
    if (context.skips(ChronoField.HOUR_OF_DAY))
      return false;
    long minute = 60 * context.value.getLong(ChronoField.HOUR_OF_DAY);
    if (context.value.isSupported(ChronoField.MINUTE_OF_HOUR))
      minute += context.value.getLong(ChronoField.MINUTE_OF_HOUR);
    out.append(findName(getPeriods(context.formatter), (int)minute));
    return true;
  }

  public int parse(ParseContext context, int index) {
    String[] periods = getPeriods(context.formatter);
    String[] names = new String[periods.length / 2];
    for (int i = 0; i < names.length; i++)
      names[i] = periods[2 * i + 1];
    int found = context.findLongest(index, names);
    if (found < 0)
      return ~index;
    // Midnight and noon last one minute, and may interrupt a longer period.
    int start = Integer.parseInt(periods[2 * found]);
    int end = start + 1;
    while (end - start < MINUTES_PER_DAY && findName(periods, end).equals(names[found]))
      end++;
    if (end - start > 1) {
      start -= start % 60;
      while (end - start < MINUTES_PER_DAY && findName(periods, end + 1).equals(names[found]))
        end += 60;
    }
    context.parsed.dayPeriod = new int[] {start, end};
    return index + names[found].length();
  }

  /** Returns the first minute of each period, each followed by the period's name. */
  private String[] getPeriods(DateTimeFormatter formatter) {
    return LocaleData.forDates(formatter.getLocale()).getList("period" + style.ordinal());
  }

  private static String findName(String[] periods, int minute) {
    int index = periods.length - 2;
    while (Integer.parseInt(periods[index]) > minute % MINUTES_PER_DAY)
      index -= 2;
    return periods[index + 1];
  }

  public String toString() { return "DayPeriod(" + style + ")"; }
}
