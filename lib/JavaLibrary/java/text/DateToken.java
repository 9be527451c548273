package java.text;

import static java.util.Calendar.*;

import java.io.Serializable;
import java.util.Arrays;
import mincc.Cold;

/**
 * A run of one letter in the pattern of a SimpleDateFormat, or if {@code count} is 0, a literal.
 */
record DateToken(char letter, int count) implements Serializable {
  /** Each is at the index that is its constant in DateFormat, if it has one. */
  static final String LETTERS = "GyMdkHmsSEDFwWahKzZYuXL";

  @Cold
  static DateToken[] parse(String pattern) {
    DateToken[] tokens = new DateToken[pattern.length()];
    int tokenCount = 0;
    boolean isQuoted = false;
    for (int index = 0, end; index < pattern.length(); index = end) {
      char c = pattern.charAt(index);
      end = index + (pattern.startsWith("''", index) ? 2 : 1);
      if (c == '\'' && end == index + 1) {
        isQuoted = !isQuoted;
      } else if (isQuoted || c >= 128 || !Character.isLetter(c)) {
        tokens[tokenCount++] = new DateToken(c, 0);
      } else {
        while (end < pattern.length() && pattern.charAt(end) == c)
          end++;
        if (LETTERS.indexOf(c) < 0)
          throw new IllegalArgumentException("Illegal pattern character '" + c + "'");
        if (c == 'X' && end - index > 3)
          throw new IllegalArgumentException("invalid ISO 8601 format: length=" + (end - index));
        tokens[tokenCount++] = new DateToken(c, end - index);
      }
    }
    if (isQuoted)
      throw new IllegalArgumentException("Unterminated quote");
    return Arrays.copyOf(tokens, tokenCount);
  }

  boolean isLiteral() { return count == 0; }

  boolean isZone() { return "zZX".indexOf(letter) >= 0; }

  boolean isName() {
    return "GEa".indexOf(letter) >= 0 || (letter == 'M' || letter == 'L') && count >= 3;
  }

  boolean isNumber() { return !isLiteral() && !isName() && !isZone(); }

  /** Returns the constant in DateFormat. */
  int getFormatField() {
    int alias = "ZYuXL".indexOf(letter);
    return LETTERS.indexOf(alias < 0 ? letter : "zyEzM".charAt(alias));
  }

  /** Returns the constant in Calendar, for a letter that is not of a time zone. */
  int getCalendarField() {
    return switch (letter) {
      case 'G' -> ERA;
      case 'y', 'Y' -> YEAR;
      case 'M', 'L' -> MONTH;
      case 'd' -> DATE;
      case 'k', 'H' -> HOUR_OF_DAY;
      case 'm' -> MINUTE;
      case 's' -> SECOND;
      case 'S' -> MILLISECOND;
      case 'E', 'u' -> DAY_OF_WEEK;
      case 'D' -> DAY_OF_YEAR;
      case 'F' -> DAY_OF_WEEK_IN_MONTH;
      case 'w' -> WEEK_OF_YEAR;
      case 'W' -> WEEK_OF_MONTH;
      case 'a' -> AM_PM;
      default -> HOUR;
    };
  }
}
