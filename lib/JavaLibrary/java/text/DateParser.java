package java.text;

import static java.util.Calendar.*;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import mincc.Checks;
import mincc.Cold;
import mincc.ZoneNames;

/** Parses one instant for a SimpleDateFormat, into its calendar. */
final class DateParser {
  private final SimpleDateFormat format;
  private final Calendar calendar;
  private final String text;
  private final ParsePosition cursor = new ParsePosition(0);
  /** The fields and their values, alternating, in the order in which they were parsed. */
  private final int[] assignments;
  private int assignmentCount;
  /** The index in {@code assignments} of the value of the last year, or -1. */
  private int yearIndex = -1;
  private boolean isWeekYear;
  private boolean isCenturyAmbiguous;

  DateParser(SimpleDateFormat format, String text) {
    this.format = format;
    calendar = format.calendar;
    this.text = Checks.requireNonNull(text);
    assignments = new int[4 * format.tokens.length];
  }

  /** Returns null if there is no date, and then sets only the position's error index. */
  @Cold
  Date parse(ParsePosition position) {
    cursor.index = position.index;
    DateToken[] tokens = format.tokens;
    boolean matches = true;
    for (int i = 0; matches && i < tokens.length; i++)
      matches = parseToken(tokens[i], i + 1 < tokens.length && tokens[i + 1].isNumber());
    Date date = matches ? resolve() : null;
    if (date == null)
      position.errorIndex = cursor.index;
    else
      position.index = cursor.index;
    return date;
  }

  private boolean parseToken(DateToken token, boolean precedesNumber) {
    if (token.isLiteral())
      return parseLiteral(token.letter());
    int start = cursor.index;
    while (text.startsWith(" ", cursor.index) || text.startsWith("\t", cursor.index))
      cursor.index++;
    if (cursor.index >= text.length()) {
      cursor.index = start;
      return false;
    }
    if (token.isZone())
      return token.letter() == 'X' ? parseIsoZone(token.count()) : parseGeneralZone();
    if (token.letter() == 'y' && format.hasImperialYears() &&
        format.findFirstYearName(token) instanceof String name && consume(name)) {
      assign(YEAR, 1);
      return true;
    }
    if (token.isNumber())
      return parseNumber(token, precedesNumber ? start + token.count() : text.length());
    // Whitespace is not skipped before a name.
    return cursor.index == start && parseName(token);
  }

  private boolean parseLiteral(char expected) {
    if (cursor.index >= text.length())
      return false;
    char actual = text.charAt(cursor.index);
    boolean matches =
        actual == expected || calendar.isLenient() &&
                                  Character.getType(actual) == Character.SPACE_SEPARATOR &&
                                  Character.getType(expected) == Character.SPACE_SEPARATOR;
    cursor.index += matches ? 1 : 0;
    return matches;
  }

  private boolean matches(String expected) {
    return text.regionMatches(true, cursor.index, expected, 0, expected.length());
  }

  private boolean consume(String expected) {
    boolean found = matches(expected);
    cursor.index += found ? expected.length() : 0;
    return found;
  }

  private void assign(int field, int value) {
    assignments[assignmentCount++] = field;
    assignments[assignmentCount++] = value;
  }

  private boolean parseName(DateToken token) {
    String longest = "";
    int value = -1;
    for (boolean isFull : new boolean[] {true, false}) {
      String[] names = format.getNames(token, isFull);
      for (int i = 0; i < names.length; i++) {
        if (names[i].length() > longest.length() && matches(names[i])) {
          longest = names[i];
          value = i;
        }
      }
    }
    assign(token.getCalendarField(), value);
    return value >= 0 && consume(longest);
  }

  private boolean parseNumber(DateToken token, int limit) {
    int start = cursor.index;
    Number number =
        limit > text.length() ? null : format.numberFormat.parse(text.substring(0, limit), cursor);
    if (number == null)
      return false;
    int value = number.intValue();
    int field = token.getCalendarField();
    if (field == YEAR) {
      isWeekYear = token.letter() == 'Y' && calendar.isWeekDateSupported();
      yearIndex = assignmentCount + 1;
      if (token.count() <= 2 && cursor.index == start + 2 &&
          Character.isDigit(text.charAt(start)) && !format.hasImperialYears())
        value = expandYear(value);
    }
    // These letters count from 1, and their largest value represents the field value 0.
    int largest = token.letter() == 'k' ? 24 : token.letter() == 'h' ? 12 : 0;
    assign(field, field == MONTH         ? value - 1
                  : field == DAY_OF_WEEK ? (value >= 1 && value <= 7 ? value % 7 + 1 : value)
                  : value == largest     ? 0
                                         : value);
    return calendar.isLenient() || largest == 0 || value >= 1 && value <= largest;
  }

  private int expandYear(int twoDigits) {
    calendar.setTime(format.get2DigitYearStart());
    int firstYear = calendar.get(YEAR);
    isCenturyAmbiguous = twoDigits == firstYear % 100;
    return firstYear + Math.floorMod(twoDigits - firstYear, 100);
  }

  private boolean parseIsoZone(int style) {
    if (isAtSign())
      return parseOffset(2, style == 1 ? null : style == 2 ? "" : ":");
    return text.charAt(cursor.index++) == 'Z' && assignOffset(0);
  }

  private boolean parseGeneralZone() {
    if (isAtSign())
      return parseOffset(2, "");
    if (consume("GMT"))
      return isAtSign() ? parseOffset(1, ":") : assignOffset(0);
    // This name is the same in every locale, so it needs no table.
    if (format.symbols.zoneStrings == null && consume("UTC")) {
      format.setTimeZone(TimeZone.getTimeZone("UTC"));
      return true;
    }
    if (parseZoneName(format.symbols.getZoneRow(calendar.getTimeZone().getID())) ||
        parseZoneName(format.symbols.getZoneRow(TimeZone.getDefault().getID())))
      return true;
    String[][] rows = format.symbols.zoneStrings;
    for (String[] row : rows != null ? rows : ZoneNames.getRows(format.symbols.locale))
      if (parseZoneName(row))
        return true;
    return false;
  }

  /** Parses a name in {@code row}, which may be null, and makes its zone the calendar's zone. */
  private boolean parseZoneName(String[] row) {
    for (int i = 1; row != null && i <= 4; i++) {
      if (row[i].isEmpty() || !consume(row[i]))
        continue;
      TimeZone zone = TimeZone.getTimeZone(row[0]);
      format.setTimeZone(zone);
      int savings = i >= 3 ? zone.getDSTSavings() : 0;
      if (i >= 3 ? savings != 0 : !row[i].equalsIgnoreCase(row[i + 2])) {
        // The name supersedes an offset that was parsed earlier.
        for (int j = 0; j < assignmentCount; j += 2)
          assignments[j] = assignments[j] == ZONE_OFFSET ? DST_OFFSET : assignments[j];
        assign(DST_OFFSET, savings);
      }
      return true;
    }
    return false;
  }

  /** Parses a sign and hours, and then minutes unless {@code separator} is null. */
  private boolean parseOffset(int minHourDigits, String separator) {
    int sign = text.charAt(cursor.index++) == '-' ? -1 : 1;
    int hours = parseDigits(minHourDigits, 23);
    int minutes = hours < 0 || separator == null ? 0 : consume(separator) ? parseDigits(2, 59) : -1;
    return hours >= 0 && minutes >= 0 && assignOffset(sign * (hours * 60 + minutes) * 60_000);
  }

  private boolean assignOffset(int millis) {
    assign(ZONE_OFFSET, millis);
    assign(DST_OFFSET, 0);
    return true;
  }

  /** Parses up to two digits. Returns -1 if there are too few, or their value exceeds max. */
  private int parseDigits(int minCount, int max) {
    int value = 0;
    int count = 0;
    for (;
         count < 2 && cursor.index < text.length() && Character.isDigit(text.charAt(cursor.index));
         count++)
      value = 10 * value + Character.digit(text.charAt(cursor.index++), 10);
    if (count < minCount)
      return -1;
    cursor.index -= value > max ? 1 : 0;
    return value > max ? -1 : value;
  }

  private boolean isAtSign() { return matches("+") || matches("-"); }

  /** Returns null if the calendar is strict and a field is out of range or contradicts another. */
  private Date resolve() {
    try {
      Date date = computeDate();
      if (!isCenturyAmbiguous || !date.before(format.get2DigitYearStart()))
        return date;
      assignments[yearIndex] += 100;
      return computeDate();
    } catch (IllegalArgumentException invalidField) {
      return null;
    }
  }

  private Date computeDate() {
    int week = 1;
    int dayOfWeek = calendar.getFirstDayOfWeek();
    calendar.clear();
    for (int i = 0; i < assignmentCount; i += 2) {
      if (!isWeekYear || i + 1 != yearIndex)
        calendar.set(assignments[i], assignments[i + 1]);
      week = assignments[i] == WEEK_OF_YEAR ? assignments[i + 1] : week;
      dayOfWeek = assignments[i] == DAY_OF_WEEK ? assignments[i + 1] : dayOfWeek;
    }
    // A day beyond its range keeps the numbering of the letter 'u', in which 1 is Monday.
    if (isWeekYear && calendar.isLenient() && (dayOfWeek < SUNDAY || dayOfWeek > SATURDAY)) {
      week += Math.floorDiv(dayOfWeek - 1, 7);
      dayOfWeek = Math.floorMod(dayOfWeek, 7) + SUNDAY;
    }
    if (isWeekYear)
      calendar.setWeekDate(assignments[yearIndex], week, dayOfWeek);
    return calendar.getTime();
  }
}
