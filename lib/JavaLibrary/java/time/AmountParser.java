package java.time;

import java.time.format.DateTimeParseException;
import java.util.Objects;
import mincc.Cold;
import mincc.DateTimeSupport;

/** Parses the ISO 8601 text of a Duration or a Period, such as "-P1DT2H". */
final class AmountParser {
  private final CharSequence source;
  private final String text;
  private int index;

  AmountParser(CharSequence source) {
    this.source = Objects.requireNonNull(source, "text");
    text = source.toString();
  }

  @Cold
  Duration parseDuration() {
    boolean isNegative = parseSign();
    boolean isValid = consume('P');
    String days = parseComponent('D');
    boolean hasTime = consume('T');
    int timeStart = index;
    String hours = hasTime ? parseComponent('H') : "0";
    String minutes = hasTime ? parseComponent('M') : "0";
    String seconds = "0";
    long nanos = 0;
    if (hasTime && index < text.length()) {
      seconds = parseNumber();
      if (consume('.') || consume(','))
        nanos = parseFraction() * (seconds != null && seconds.startsWith("-") ? -1 : 1);
      isValid &= seconds != null && consume('S');
    }
    if (!isValid || !isComplete() || hasTime && index == timeStart)
      throw createException("Duration", null);
    long dayPart = toSeconds(days, DateTimeSupport.SECONDS_PER_DAY, "days");
    long hourPart = toSeconds(hours, 3600, "hours");
    long minutePart = toSeconds(minutes, 60, "minutes");
    long secondPart = toSeconds(seconds, 1, "seconds");
    try {
      long total =
          Math.addExact(dayPart, Math.addExact(hourPart, Math.addExact(minutePart, secondPart)));
      Duration duration = Duration.ofSeconds(total, nanos);
      return isNegative ? duration.negated() : duration;
    } catch (ArithmeticException cause) {
      throw createException("Duration: overflow", cause);
    }
  }

  @Cold
  Period parsePeriod() {
    int sign = parseSign() ? -1 : 1;
    boolean isValid = consume('P');
    String[] parts = {parseComponent('Y'), parseComponent('M'), parseComponent('W'),
                      parseComponent('D')};
    if (!isValid || !isComplete())
      throw createException("Period", null);
    int[] values = new int[parts.length];
    try {
      for (int i = 0; i < parts.length; i++)
        values[i] = Math.multiplyExact(Integer.parseInt(parts[i]), sign);
    } catch (NumberFormatException | ArithmeticException cause) {
      throw createException("Period", cause);
    }
    return Period.of(values[0], values[1],
                     Math.addExact(values[3], Math.multiplyExact(values[2], 7)));
  }

  /** Returns true if all the text has been consumed, and it has a component after the 'P'. */
  private boolean isComplete() {
    return index == text.length() && Character.toUpperCase(text.charAt(index - 1)) != 'P';
  }

  private boolean consume(char upperCase) {
    boolean found =
        index < text.length() &&
        (text.charAt(index) == upperCase || text.charAt(index) == Character.toLowerCase(upperCase));
    index += found ? 1 : 0;
    return found;
  }

  private boolean parseSign() { return !consume('+') && consume('-'); }

  private boolean isAtDigit() {
    return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
  }

  /** Returns a signed number, or null if it has no digit. */
  private String parseNumber() {
    int start = index;
    parseSign();
    if (!isAtDigit())
      return null;
    while (isAtDigit())
      index++;
    return text.substring(start, index);
  }

  /** Returns the number before {@code designator}, or "0" if the text does not continue so. */
  private String parseComponent(char designator) {
    int start = index;
    String number = parseNumber();
    if (number != null && consume(designator))
      return number;
    index = start;
    return "0";
  }

  private long parseFraction() {
    long nanos = 0;
    for (int digit = 0; digit < 9; digit++)
      nanos = 10 * nanos + (isAtDigit() ? text.charAt(index++) - '0' : 0);
    return nanos;
  }

  private long toSeconds(String count, int unitSeconds, String unitName) {
    try {
      return Math.multiplyExact(Long.parseLong(count), unitSeconds);
    } catch (NumberFormatException | ArithmeticException cause) {
      throw createException("Duration: " + unitName, cause);
    }
  }

  private DateTimeParseException createException(String target, Throwable cause) {
    return new DateTimeParseException("Text cannot be parsed to a " + target, source, 0, cause);
  }
}
