package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.time.temporal.JulianFields;
import java.time.temporal.TemporalField;

/** Appends the elements of a pattern such as "uuuu-MM-dd" to a builder. */
record PatternCompiler(DateTimeFormatterBuilder builder, String pattern) {
  void compile() {
    for (int index = 0; index < pattern.length();) {
      char c = pattern.charAt(index);
      if (isLetter(index))
        index = compileRun(index);
      else if (c == '\'')
        index = compileQuotation(index);
      else
        compileSymbol(pattern.charAt(index++));
    }
  }

  private boolean isLetter(int index) {
    return index < pattern.length() && (pattern.charAt(index) | 0x20) >= 'a' &&
        (pattern.charAt(index) | 0x20) <= 'z';
  }

  private int compileRun(int start) {
    char letter = pattern.charAt(start);
    int end = start;
    while (end < pattern.length() && pattern.charAt(end) == letter)
      end++;
    if (letter != 'p')
      compileLetter(letter, end - start);
    else if (isLetter(end))
      builder.padNext(end - start);
    else
      throw new IllegalArgumentException("Pad letter 'p' must be followed by valid pad pattern: " +
                                         pattern);
    return end;
  }

  private int compileQuotation(int start) {
    int end = pattern.indexOf('\'', start + 1);
    while (end >= 0 && pattern.startsWith("''", end))
      end = pattern.indexOf('\'', end + 2);
    if (end < 0)
      throw new IllegalArgumentException("Pattern ends with an incomplete string literal: " +
                                         pattern);
    builder.appendLiteral(end == start + 1 ? "'"
                                           : pattern.substring(start + 1, end).replace("''", "'"));
    return end + 1;
  }

  private void compileSymbol(char c) {
    if (c == '{' || c == '}' || c == '#')
      throw new IllegalArgumentException("Pattern includes reserved character: '" + c + "'");
    if (c == ']' && !builder.isInOptionalSection())
      throw new IllegalArgumentException("Pattern invalid as it contains ] without previous [");
    if (c == '[')
      builder.optionalStart();
    else if (c == ']')
      builder.optionalEnd();
    else
      builder.appendLiteral(c);
  }

  private void compileLetter(char letter, int count) {
    switch (letter) {
    case 'u', 'y' -> compileYear(letter == 'u' ? YEAR : YEAR_OF_ERA, count);
    case 'M', 'L' -> compileNumberOrText(MONTH_OF_YEAR, letter, count);
    case 'Q', 'q' -> compileNumberOrText(IsoFields.QUARTER_OF_YEAR, letter, count);
    case 'E' -> builder.appendText(DAY_OF_WEEK, getStyle(letter, count));
    case 'G' -> builder.appendText(ERA, getStyle(letter, count));
    case 'a' -> builder.appendText(AMPM_OF_DAY, getStyle(letter, limit(letter, count, 1)));
    case 'd' -> compileNumber(DAY_OF_MONTH, limit(letter, count, 2));
    case 'H' -> compileNumber(HOUR_OF_DAY, limit(letter, count, 2));
    case 'h' -> compileNumber(CLOCK_HOUR_OF_AMPM, limit(letter, count, 2));
    case 'K' -> compileNumber(HOUR_OF_AMPM, limit(letter, count, 2));
    case 'k' -> compileNumber(CLOCK_HOUR_OF_DAY, limit(letter, count, 2));
    case 'm' -> compileNumber(MINUTE_OF_HOUR, limit(letter, count, 2));
    case 's' -> compileNumber(SECOND_OF_MINUTE, limit(letter, count, 2));
    case 'F' -> compileNumber(ALIGNED_WEEK_OF_MONTH, limit(letter, count, 1));
    case 'D' -> compileDayOfYear(limit(letter, count, 3));
    case 'S' -> builder.appendFraction(NANO_OF_SECOND, count, count, false);
    case 'A' -> builder.appendValue(MILLI_OF_DAY, count, 19, SignStyle.NOT_NEGATIVE);
    case 'n' -> builder.appendValue(NANO_OF_SECOND, count, 19, SignStyle.NOT_NEGATIVE);
    case 'N' -> builder.appendValue(NANO_OF_DAY, count, 19, SignStyle.NOT_NEGATIVE);
    case 'g' -> builder.appendValue(JulianFields.MODIFIED_JULIAN_DAY, count, 19, SignStyle.NORMAL);
    case 'Y', 'w', 'W', 'e', 'c' -> compileWeekLetter(letter, count);
    case 'B' -> {
      if (count != 1 && count != 4 && count != 5)
        throw new IllegalArgumentException("Wrong number of pattern letters: B");
      builder.appendDayPeriodText(getStyle(letter, count));
    }
    default -> compileZoneLetter(letter, count);
    }
  }

  private void compileWeekLetter(char letter, int count) {
    if (letter == 'c' && count == 2)
      throw new IllegalArgumentException("Invalid pattern \"cc\"");
    if ((letter == 'e' || letter == 'c') && count > 2)
      builder.appendText(DAY_OF_WEEK, getStyle(letter, count));
    else if (letter == 'Y' && count != 2)
      builder.appendNumber(new NumberElement.Week(letter, count, 19, getYearSignStyle(count)));
    else
      builder.appendNumber(
          new NumberElement.Week(letter, limit(letter, count, letter == 'W' ? 1 : 2),
                                 letter == 'w' ? 2 : count, SignStyle.NOT_NEGATIVE));
  }

  private void compileZoneLetter(char letter, int count) {
    TextStyle style = count < 4 ? TextStyle.SHORT : TextStyle.FULL;
    switch (letter) {
    case 'z' -> builder.appendZoneText(getStyle(letter, limit(letter, count, 4)));
    case 'V' -> {
      if (count != 2)
        throw new IllegalArgumentException("Pattern letter count must be 2: V");
      builder.appendZoneId();
    }
    case 'v' -> {
      if (count != 1 && count != 4)
        throw new IllegalArgumentException("Wrong number of pattern letters: v");
      builder.appendGenericZoneText(style);
    }
    case 'O' -> {
      if (count != 1 && count != 4)
        throw new IllegalArgumentException("Pattern letter count must be 1 or 4: O");
      builder.appendLocalizedOffset(style);
    }
    case 'Z' -> {
      if (limit(letter, count, 5) == 4)
        builder.appendLocalizedOffset(style);
      else
        builder.appendOffset(count < 4 ? "+HHMM" : "+HH:MM:ss", count < 4 ? "+0000" : "Z");
    }
    case 'X', 'x' -> {
      String[] patterns = {"+HHmm", "+HHMM", "+HH:MM", "+HHMMss", "+HH:MM:ss"};
      String zero = count == 1 ? "+00" : count % 2 == 0 ? "+0000" : "+00:00";
      builder.appendOffset(patterns[limit(letter, count, 5) - 1], letter == 'X' ? "Z" : zero);
    }
    default -> throw new IllegalArgumentException("Unknown pattern letter: " + letter);
    }
  }

  private void compileYear(TemporalField field, int count) {
    if (count == 2)
      builder.appendValueReduced(field, 2, 2, LocalDate.of(2000, 1, 1));
    else
      builder.appendValue(field, count, 19, getYearSignStyle(count));
  }

  private void compileDayOfYear(int count) {
    if (count == 1)
      builder.appendValue(DAY_OF_YEAR);
    else
      builder.appendValue(DAY_OF_YEAR, count, 3, SignStyle.NOT_NEGATIVE);
  }

  private void compileNumberOrText(TemporalField field, char letter, int count) {
    if (count <= 2)
      compileNumber(field, count);
    else
      builder.appendText(field, getStyle(letter, count));
  }

  private void compileNumber(TemporalField field, int count) {
    if (count == 1)
      builder.appendValue(field);
    else
      builder.appendValue(field, count);
  }

  private static SignStyle getYearSignStyle(int count) {
    return count < 4 ? SignStyle.NORMAL : SignStyle.EXCEEDS_PAD;
  }

  private static TextStyle getStyle(char letter, int count) {
    TextStyle style = limit(letter, count, 5) < 4 ? TextStyle.SHORT
                      : count == 4                ? TextStyle.FULL
                                                  : TextStyle.NARROW;
    return "Lqc".indexOf(letter) >= 0 ? style.asStandalone() : style;
  }

  private static int limit(char letter, int count, int maxCount) {
    if (count > maxCount)
      throw new IllegalArgumentException("Too many pattern letters: " + letter);
    return count;
  }
}
