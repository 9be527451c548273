package java.time.format;

import java.time.DateTimeException;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;
import java.util.Locale;
import mincc.Chars;
import mincc.Cold;
import mincc.Machine;

/** A field shown as a decimal integer. */
class NumberElement implements Element, Cloneable {
  /** The value of {@code reservedWidth} for a number that follows another without a separator. */
  static final int FIXED_WIDTH = -1;

  final TemporalField field;
  final int minWidth;
  final int maxWidth;
  final SignStyle signStyle;
  /** The number of digits to leave for the adjacent numbers that follow, or FIXED_WIDTH. */
  int reservedWidth;

  NumberElement(TemporalField field, int minWidth, int maxWidth, SignStyle signStyle) {
    this.field = field;
    this.minWidth = minWidth;
    this.maxWidth = maxWidth;
    this.signStyle = signStyle;
  }

  /** It copies, because formatters that were built earlier share this element. */
  final NumberElement withReservedWidth(int width) {
    NumberElement copy = (NumberElement)Machine.copy(this);
    copy.reservedWidth = width;
    return copy;
  }

  final boolean hasConstantWidth() {
    return minWidth == maxWidth && signStyle == SignStyle.NOT_NEGATIVE;
  }

  TemporalField getField(Locale locale) { return field; }

  long toShownValue(long value) { return value; }

  long toFieldValue(long shown, int digitCount) { return shown; }

  public boolean format(FormatContext context, StringBuilder out) {
    TemporalField actualField = getField(context.formatter.getLocale());
    if (context.skips(actualField))
      return false;
    long value = toShownValue(context.value.getLong(actualField));
    String digits = Long.toString(value).substring(value < 0 ? 1 : 0);
    DecimalStyle style = context.formatter.getDecimalStyle();
    if (digits.length() > maxWidth)
      throw createException(actualField, value, "exceeds the maximum print width of " + maxWidth);
    if (value < 0 && signStyle == SignStyle.NOT_NEGATIVE)
      throw createException(actualField, value, "cannot be negative according to the SignStyle");
    if (value < 0 && signStyle != SignStyle.NEVER)
      out.append(style.getNegativeSign());
    else if (signStyle == SignStyle.ALWAYS ||
             signStyle == SignStyle.EXCEEDS_PAD && digits.length() > minWidth)
      out.append(style.getPositiveSign());
    for (int i = digits.length(); i < minWidth; i++)
      out.append(style.getZeroDigit());
    style.appendDigits(digits, out);
    return true;
  }

  public int parse(ParseContext context, int index) {
    DecimalStyle style = context.formatter.getDecimalStyle();
    boolean hasPlus = context.isAt(index, style.getPositiveSign());
    boolean hasMinus = context.isAt(index, style.getNegativeSign());
    if (!allowsSign(hasPlus, hasMinus, context.isStrict))
      return ~index;
    int start = hasPlus || hasMinus ? index + 1 : index;
    int count = countDigits(context, start);
    if (count < 0)
      return ~start;
    long value = 0;
    for (int i = 0; i < count; i++) {
      int digit = context.getDigit(start + i);
      // The digit that would overflow is left for the next element.
      if (value < (Long.MIN_VALUE + (hasMinus ? 0 : 1) + digit) / 10)
        count = i;
      else
        value = 10 * value - digit;
    }
    if (context.isStrict &&
        (hasMinus ? value == 0 : signStyle == SignStyle.EXCEEDS_PAD && hasPlus != count > minWidth))
      return ~index;
    return context.setField(getField(context.formatter.getLocale()),
                            toFieldValue(hasMinus ? value : -value, count), start, start + count);
  }

  private boolean allowsSign(boolean hasPlus, boolean hasMinus, boolean isStrict) {
    if (!hasPlus && !hasMinus)
      return signStyle != SignStyle.ALWAYS || !isStrict;
    if (signStyle == SignStyle.NORMAL)
      return hasMinus || !isStrict;
    return signStyle == SignStyle.ALWAYS || signStyle == SignStyle.EXCEEDS_PAD ||
        !isStrict && minWidth != maxWidth;
  }

  /** Returns the number of digits from {@code start} that belong to this element, or -1. */
  final int countDigits(ParseContext context, int start) {
    boolean isExact =
        context.isStrict || reservedWidth == FIXED_WIDTH || reservedWidth > 0 && hasConstantWidth();
    int min = isExact ? minWidth : 1;
    int reserved = Math.max(reservedWidth, 0);
    int count = 0;
    while (count < (isExact ? maxWidth : 9) + reserved && context.getDigit(start + count) >= 0)
      count++;
    return count < min ? -1 : Math.max(min, count - reserved);
  }

  public String toString() {
    if (minWidth == 1 && maxWidth == 19 && signStyle == SignStyle.NORMAL)
      return "Value(" + field + ")";
    return "Value(" + field + "," + minWidth +
        (hasConstantWidth() ? "" : "," + maxWidth + "," + signStyle) + ")";
  }

  @Cold
  private static DateTimeException createException(TemporalField field, long value, String reason) {
    return new DateTimeException("Field " + field + " cannot be printed as the value " + value +
                                 " " + reason);
  }

  static long getPowerOfTen(int exponent) {
    return exponent == 0 ? 1 : 10 * getPowerOfTen(exponent - 1);
  }

  /** Shows only the last digits of the values from {@code base}, such as the years from 2000. */
  static class Reduced extends NumberElement {
    private final int base;
    /** The text of the base, which may be a date. */
    private final String baseText;

    Reduced(TemporalField field, int minWidth, int maxWidth, int base, String baseText) {
      super(field, minWidth, maxWidth, SignStyle.NOT_NEGATIVE);
      this.base = base;
      this.baseText = baseText;
    }

    long toShownValue(long value) {
      boolean isReduced = value >= base && value < base + getPowerOfTen(minWidth);
      return Math.abs(value) % getPowerOfTen(isReduced ? minWidth : maxWidth);
    }

    long toFieldValue(long shown, int digitCount) {
      if (digitCount != minWidth || shown < 0)
        return shown;
      long range = getPowerOfTen(minWidth);
      long value = base - base % range + (base > 0 ? shown : -shown);
      return value < base ? value + range : value;
    }

    public String toString() {
      return "ReducedValue(" + field + "," + minWidth + "," + maxWidth + "," + baseText + ")";
    }
  }

  /** A field of the locale's WeekFields, by its pattern letter. */
  static final class Week extends NumberElement {
    private final char letter;
    private final int count;

    Week(char letter, int count, int maxWidth, SignStyle signStyle) {
      super(null, count, maxWidth, signStyle);
      this.letter = letter;
      this.count = count;
    }

    TemporalField getField(Locale locale) {
      WeekFields weeks = WeekFields.of(locale);
      return switch (letter) {
        case 'Y' -> weeks.weekBasedYear();
        case 'w' -> weeks.weekOfWeekBasedYear();
        case 'W' -> weeks.weekOfMonth();
        default -> weeks.dayOfWeek();
      };
    }

    private boolean isTwoDigitYear() { return letter == 'Y' && count == 2; }

    long toShownValue(long value) { return isTwoDigitYear() ? Math.abs(value) % 100 : value; }

    long toFieldValue(long shown, int digitCount) {
      return isTwoDigitYear() && digitCount == 2 && shown >= 0 ? 2000 + shown : shown;
    }

    public String toString() {
      return "Localized(" + switch (letter) {
        case 'Y' ->
          count == 1   ? "WeekBasedYear"
          : count == 2 ? "ReducedValue(WeekBasedYear,2,2,2000-01-01)"
                       : "WeekBasedYear," + count + ",19," + signStyle;
        case 'w' -> "WeekOfWeekBasedYear," + count;
        case 'W' -> "WeekOfMonth," + count;
        default -> "DayOfWeek," + count;
      } + ")";
    }
  }

  /** Shows a field as the fraction that it is of its range, to at most nine digits. */
  static final class Fraction extends NumberElement {
    private final boolean hasPoint;

    Fraction(TemporalField field, int minWidth, int maxWidth, boolean hasPoint) {
      super(field, minWidth, maxWidth, SignStyle.NOT_NEGATIVE);
      this.hasPoint = hasPoint;
    }

    private long countValues() {
      return field.range().getMaximum() - field.range().getMinimum() + 1;
    }

    public boolean format(FormatContext context, StringBuilder out) {
      if (context.skips(field))
        return false;
      long remainder = field.range().checkValidValue(context.value.getLong(field), field) -
                       field.range().getMinimum();
      char[] digits = new char[9];
      int length = minWidth;
      for (int i = 0; i < digits.length; i++, remainder %= countValues()) {
        remainder *= 10;
        digits[i] = (char)('0' + remainder / countValues());
        length = digits[i] == '0' ? length : Math.max(length, i + 1);
      }
      DecimalStyle style = context.formatter.getDecimalStyle();
      if (hasPoint && length > 0)
        out.append(style.getDecimalSeparator());
      style.appendDigits(Chars.toString(digits, 0, Math.min(length, maxWidth)), out);
      return true;
    }

    public int parse(ParseContext context, int index) {
      boolean isExact = context.isStrict;
      int min = isExact ? minWidth : 0;
      if (index == context.limit ||
          hasPoint &&
              !context.isAt(index, context.formatter.getDecimalStyle().getDecimalSeparator()))
        return min > 0 ? ~index : index;
      int start = hasPoint ? index + 1 : index;
      int count = 0;
      while (count < (isExact ? maxWidth : 9) && context.getDigit(start + count) >= 0)
        count++;
      if (count < min)
        return ~start;
      long value = 0;
      for (int i = count - 1; i >= 0; i--)
        value = (value + context.getDigit(start + i) * countValues()) / 10;
      return context.setField(field, value + field.range().getMinimum(), start, start + count);
    }

    public String toString() {
      return "Fraction(" + field + "," + minWidth + "," + maxWidth +
          (hasPoint ? ",DecimalPoint)" : ")");
    }
  }
}
