package java.util;

import mincc.Cold;

/** Parses the free-form text that Date.parse specifies, such as "Sat, 12 Aug 1995 13:30:00 GMT". */
final class LegacyDateParser {
  private static final int UNSET = Integer.MIN_VALUE;
  private static final String[] WORDS = {
      "am",     "pm",        "monday",   "tuesday",  "wednesday", "thursday", "friday", "saturday",
      "sunday", "january",   "february", "march",    "april",     "may",      "june",   "july",
      "august", "september", "october",  "november", "december",  "gmt",      "ut",     "utc",
      "est",    "edt",       "cst",      "cdt",      "mst",       "mdt",      "pst",    "pdt"};
  private static final int FIRST_MONTH = 9;
  private static final int FIRST_ZONE = 21;
  private static final int FIRST_AMERICAN_ZONE = 24;

  private final String text;
  private int index;
  /** The last of the characters "/:+-" since the previous number or word, or 0. */
  private char separator;
  private int year = UNSET;
  private int month = UNSET;
  private int day = UNSET;
  private int hour = UNSET;
  private int minute = UNSET;
  private int second = UNSET;
  private int minutesWest = UNSET;

  LegacyDateParser(String text) {
    require(text != null);
    this.text = text;
  }

  @Cold
  long parse() {
    while (index < text.length()) {
      char c = text.charAt(index);
      if (c == '(')
        skipComment();
      else if (c >= '0' && c <= '9')
        parseNumber();
      else if (c > ' ' && ",/:+-".indexOf(c) < 0)
        parseWord();
      else if (text.charAt(index++) > ' ' && c != ',')
        separator = c;
    }
    require(year != UNSET && month != UNSET && day != UNSET);
    if (year < 100) {
      int firstYear = new GregorianCalendar().get(Calendar.YEAR) - 80;
      year = firstYear + Math.floorMod(year - firstYear, 100);
    }
    TimeZone zone = minutesWest == UNSET ? TimeZone.getSharedDefault()
                                         : DatabaseTimeZone.ofOffset(-60 * minutesWest);
    return Date.toMillis(zone, year - 1900, month, day, Math.max(hour, 0), Math.max(minute, 0),
                         Math.max(second, 0));
  }

  private void skipComment() {
    for (int depth = 0; index < text.length();) {
      char c = text.charAt(index++);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0)
        return;
    }
  }

  private void parseNumber() {
    int value = 0;
    while (index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9')
      value = 10 * value + text.charAt(index++) - '0';
    char next = index < text.length() ? text.charAt(index) : ' ';
    boolean isDelimited = next <= ' ' || next == ',';
    if (separator == '+' || separator == '-' && year != UNSET) {
      require(minutesWest == UNSET || minutesWest == 0);
      minutesWest =
          (value < 24 ? 60 * value : value / 100 * 60 + value % 100) * (separator == '+' ? -1 : 1);
    } else if (value >= 70) {
      require(year == UNSET && (isDelimited || next == '/'));
      year = value;
    } else if (next == ':') {
      require(minute == UNSET);
      minute = hour == UNSET ? UNSET : value;
      hour = hour == UNSET ? value : hour;
    } else if (next == '/') {
      require(day == UNSET || month == UNSET);
      day = month == UNSET ? day : value;
      month = month == UNSET ? value - 1 : month;
    } else {
      require(isDelimited || next == '-');
      assignNextField(value);
    }
    separator = 0;
  }

  private void assignNextField(int value) {
    if (hour != UNSET && minute == UNSET) {
      minute = value;
    } else if (minute != UNSET && second == UNSET) {
      second = value;
    } else if (day == UNSET) {
      day = value;
    } else {
      require(year == UNSET && month != UNSET);
      year = value;
    }
  }

  private void parseWord() {
    int start = index++;
    while (index < text.length() && text.charAt(index) < 128 &&
           Character.isLetter(text.charAt(index)))
      index++;
    int word = WORDS.length - 1;
    while (word >= 0 && !WORDS[word].regionMatches(true, 0, text, start, index - start))
      word--;
    require(index - start > 1 && word >= 0);
    if (word <= 1) {
      require(hour >= 1 && hour <= 12);
      hour = hour % 12 + 12 * word;
    } else if (word >= FIRST_AMERICAN_ZONE) {
      int zone = word - FIRST_AMERICAN_ZONE;
      minutesWest = 60 * (5 + zone / 2 - zone % 2);
    } else if (word >= FIRST_ZONE) {
      minutesWest = 0;
    } else if (word >= FIRST_MONTH) {
      require(month == UNSET);
      month = word - FIRST_MONTH;
    }
    separator = 0;
  }

  private static void require(boolean condition) {
    if (!condition)
      throw new IllegalArgumentException();
  }
}
