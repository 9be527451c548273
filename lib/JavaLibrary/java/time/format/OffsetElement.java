package java.time.format;

import java.time.DateTimeException;
import java.time.temporal.ChronoField;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.LocaleData;

/**
 * An offset in a pattern such as "+HH:MM:ss", where a part in lower case is omitted if it is zero.
 */
record OffsetElement(String pattern, String zeroText) implements Element {
  static final OffsetElement ID = new OffsetElement("+HH:MM:ss", "Z");

  static boolean isValidPattern(String pattern) {
    String rest = pattern.substring(Math.min(pattern.startsWith("+HH") ? 3 : 2, pattern.length()));
    return pattern.startsWith("+H") && !rest.contains("|") &&
        "||mm|:mm|MM|:MM|MMss|:MM:ss|MMSS|:MM:SS|mmss|:mm:ss|".contains("|" + rest + "|");
  }

  @Cold
  public boolean format(FormatContext context, StringBuilder out) {
    if (context.skips(ChronoField.OFFSET_SECONDS))
      return false;
    int offset = Math.toIntExact(context.value.getLong(ChronoField.OFFSET_SECONDS));
    int hours = Math.abs(offset) / 3600;
    int seconds = pattern.endsWith("s") || pattern.endsWith("S") ? Math.abs(offset) % 60 : 0;
    int minutes = pattern.endsWith("H") ? 0 : Math.abs(offset) / 60 % 60;
    if (hours + minutes + seconds == 0) {
      out.append(zeroText);
      return true;
    }
    String separator = pattern.contains(":") ? ":" : "";
    out.append(offset < 0 ? '-' : '+');
    out.append(DateTimeSupport.padWithZeros(hours, pattern.startsWith("+HH") ? 2 : 1));
    if (pattern.contains("M") || minutes + seconds > 0)
      out.append(separator + DateTimeSupport.padWithZeros(minutes, 2));
    if (pattern.contains("S") || seconds > 0)
      out.append(separator + DateTimeSupport.padWithZeros(seconds, 2));
    return true;
  }

  @Cold
  public int parse(ParseContext context, int index) {
    if (!zeroText.isEmpty() && context.matches(index, zeroText))
      return context.setField(ChronoField.OFFSET_SECONDS, 0, index, index + zeroText.length());
    boolean isSigned = context.isAt(index, '+') || context.isAt(index, '-');
    int end = isSigned
                  ? (context.isStrict ? this : relax(context, index)).parseSigned(context, index)
                  : ~index;
    return end < 0 && zeroText.isEmpty()
        ? context.setField(ChronoField.OFFSET_SECONDS, 0, index, index)
        : end;
  }

  /** Lenient parsing makes the minutes and seconds optional. */
  private OffsetElement relax(ParseContext context, int index) {
    boolean isPadded = pattern.startsWith("+HH");
    boolean hasColon = pattern.contains(":") ||
                       pattern.endsWith("H") && (context.isAt(index + 3, ':') ||
                                                 !isPadded && context.isAt(index + 2, ':'));
    return new OffsetElement((isPadded ? "+HH" : "+H") + (hasColon ? ":mm:ss" : "mmss"), zeroText);
  }

  int parseSigned(ParseContext context, int start) {
    int maxParts = pattern.endsWith("H")                            ? 1
                   : pattern.endsWith("m") || pattern.endsWith("M") ? 2
                                                                    : 3;
    int minParts = pattern.contains("S") ? 3 : pattern.contains("M") ? 2 : 1;
    int separatorLength = pattern.contains(":") ? 1 : 0;
    int digitCount = 0;
    while (digitCount < 2 * maxParts && context.getDigit(start + 1 + digitCount, '0') >= 0)
      digitCount++;
    boolean isShortHour = !pattern.startsWith("+HH") &&
                          (separatorLength == 1 ? digitCount == 1 : digitCount % 2 == 1);
    int hours = isShortHour ? context.getDigit(start + 1, '0') : parsePair(context, start + 1);
    int index = start + (isShortHour ? 2 : 3);
    int total = 3600 * hours;
    int parts = 1;
    for (; parts < maxParts && (separatorLength == 0 || context.isAt(index, ':')); parts++) {
      int value = parsePair(context, index + separatorLength);
      if (value < 0)
        break;
      total += parts == 1 ? 60 * value : value;
      index += separatorLength + 2;
    }
    if (hours < 0 || parts < minParts)
      return ~start;
    if (hours > 23)
      throw new DateTimeException("Value out of range: Hour[0-23], Minute[0-59], Second[0-59]");
    return context.setField(ChronoField.OFFSET_SECONDS, context.isAt(start, '-') ? -total : total,
                            start, index);
  }

  /** Returns the value of two digits if it is at most 59, and otherwise -1. */
  private static int parsePair(ParseContext context, int index) {
    int tens = context.getDigit(index, '0');
    int units = context.getDigit(index + 1, '0');
    return tens < 0 || tens > 5 || units < 0 ? -1 : 10 * tens + units;
  }

  public String toString() {
    return "Offset(" + pattern + ",'" + zeroText.replace("'", "''") + "')";
  }

  /** An offset such as "GMT+8", or in the full style, "GMT+08:00". */
  record Localized(TextStyle style) implements Element {
    private OffsetElement getOffset() {
      return new OffsetElement(style == TextStyle.FULL ? "+HH:MM:ss" : "+H:mm:ss", "");
    }

    public boolean format(FormatContext context, StringBuilder out) {
      out.append(LocaleData.forDates(context.formatter.getLocale()).get("gmt"));
      return getOffset().format(context, out);
    }

    public int parse(ParseContext context, int start) {
      String prefix = LocaleData.forDates(context.formatter.getLocale()).get("gmt");
      if (!context.matches(start, prefix))
        return ~start;
      int index = start + prefix.length();
      return context.isAt(index, '+') || context.isAt(index, '-')
          ? Math.max(getOffset().parseSigned(context, index), ~start)
          : context.setField(ChronoField.OFFSET_SECONDS, 0, start, index);
    }

    public String toString() { return "LocalizedOffset(" + style + ")"; }
  }
}
