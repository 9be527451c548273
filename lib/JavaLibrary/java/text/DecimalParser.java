package java.text;

import java.math.BigDecimal;
import mincc.Cold;

/**
 * Parses one number for a DecimalFormat. Grouping separators may appear anywhere before the decimal
 * point.
 */
final class DecimalParser {
  private final DecimalFormat format;
  private final String text;
  private final ParsePosition position;
  private int index;
  /** True while the affixes parsed so far match the positive, or the negative, subpattern. */
  private boolean mayBePositive = true;
  private boolean mayBeNegative = true;
  /** The magnitude is these digits times ten to the exponent. */
  private final StringBuilder digits = new StringBuilder();
  private long exponent;
  /** The index of the point at which an integer ends, or -1. */
  private int integerEnd = -1;

  DecimalParser(DecimalFormat format, String text, ParsePosition position) {
    this.format = format;
    this.text = text;
    this.position = position;
    index = position.index;
  }

  /** Returns null if there is no number, and then sets only the position's error index. */
  @Cold
  Number parse() {
    if (consume(format.symbols.getNaN())) {
      position.index = index;
      return Double.NaN;
    }
    if (!consumeAffix(format.getPrefix(false), format.getPrefix(true)))
      return fail(index);
    boolean infinite = consume(format.symbols.getInfinity());
    int numberStart = index;
    if (!infinite && !parseMagnitude())
      return fail(format.isStrict() ? numberStart : position.index);
    int numberEnd = index;
    int invalidIndex = format.isStrict() && !infinite ? findStrictError(numberStart) : -1;
    if (invalidIndex >= 0)
      return fail(invalidIndex);
    if (!consumeAffix(format.getSuffix(false), format.getSuffix(true)) ||
        mayBePositive == mayBeNegative || format.isStrict() && index < text.length())
      return fail(numberEnd);
    position.index = integerEnd >= 0 ? integerEnd : index;
    if (infinite)
      return mayBeNegative != format.getMultiplier() < 0 ? Double.NEGATIVE_INFINITY
                                                         : Double.POSITIVE_INFINITY;
    return getValue();
  }

  /** Returns the index at which the grouping of the integer part is wrong, or -1. */
  private int findStrictError(int start) {
    int size = format.getGroupingSize();
    int separator = -1;
    int end = start;
    for (; end < text.length() && format.isGroupingUsed(); end++) {
      boolean isSeparator = text.charAt(end) == format.getGroupSeparator();
      if (!isSeparator && getDigit(end) < 0)
        break;
      boolean isFull = end - (separator < 0 ? start : separator + 1) == size;
      if (isSeparator ? end == start || separator >= 0 && !isFull : isFull)
        return end;
      separator = isSeparator ? end : separator;
    }
    if (separator >= 0 && end - separator - 1 != size)
      return Math.min(end, text.length() - 1);
    boolean hasExponent = text.startsWith(format.symbols.getExponentSeparator(), end);
    return separator >= 0 && hasExponent ? end : -1;
  }

  private Number fail(int errorIndex) {
    position.errorIndex = errorIndex;
    return null;
  }

  private boolean consume(String expected) {
    boolean found = text.startsWith(expected, index);
    index += found ? expected.length() : 0;
    return found;
  }

  /** Consumes the longer of the affixes that match. */
  private boolean consumeAffix(String positive, String negative) {
    mayBePositive &= text.startsWith(positive, index);
    mayBeNegative &= text.startsWith(negative, index);
    if (mayBePositive && mayBeNegative) {
      mayBePositive = positive.length() >= negative.length();
      mayBeNegative = negative.length() >= positive.length();
    }
    return mayBePositive ? consume(positive) : mayBeNegative && consume(negative);
  }

  private int getDigit(int offset) {
    if (offset >= text.length())
      return -1;
    int digit = text.charAt(offset) - format.symbols.getZeroDigit();
    return digit >= 0 && digit <= 9 ? digit : Character.digit(text.charAt(offset), 10);
  }

  /** Returns false if there is no digit. */
  private boolean parseMagnitude() {
    int trailingSeparator = -1;
    for (; index < text.length(); index++) {
      if (getDigit(index) >= 0) {
        digits.append(getDigit(index));
        trailingSeparator = -1;
      } else if (text.charAt(index) != format.getDecimalPoint() && format.isGroupingUsed() &&
                 text.charAt(index) == format.getGroupSeparator()) {
        trailingSeparator = index;
      } else {
        break;
      }
    }
    if (consume("" + format.getDecimalPoint())) {
      if (format.isParseIntegerOnly())
        integerEnd = index - 1;
      trailingSeparator = getDigit(index) < 0 ? trailingSeparator : -1;
      parseFraction();
    }
    parseExponent();
    // A separator that no digit follows is not part of the number.
    index = trailingSeparator < 0 ? index : trailingSeparator;
    return !digits.isEmpty();
  }

  private void parseFraction() {
    for (; getDigit(index) >= 0; index++) {
      if (integerEnd < 0) {
        digits.append(getDigit(index));
        exponent--;
      }
    }
  }

  private void parseExponent() {
    String symbol = format.symbols.getExponentSeparator();
    boolean negative = text.startsWith(format.symbols.minusText, index + symbol.length());
    int start = index + symbol.length() + (negative ? format.symbols.minusText.length() : 0);
    if (!text.startsWith(symbol, index) || getDigit(start) < 0)
      return;
    long magnitude = 0;
    for (index = start; getDigit(index) >= 0; index++)
      magnitude = Math.min(10 * magnitude + getDigit(index), 2L * Integer.MAX_VALUE);
    if (integerEnd < 0)
      exponent += negative ? -magnitude : magnitude;
  }

  private BigDecimal divide(BigDecimal value, BigDecimal divisor) {
    try {
      return value.divide(divisor);
    } catch (ArithmeticException inexact) {
      return value.divide(divisor, format.getRoundingMode());
    }
  }

  /**
   * Returns a BigDecimal if isParseBigDecimal, a Long if the value is one, and otherwise a Double.
   */
  private Number getValue() {
    String sign = mayBeNegative ? "-" : "";
    BigDecimal exact = new BigDecimal(sign + digits + "E" +
                                      Math.clamp(exponent, -Integer.MAX_VALUE, Integer.MAX_VALUE));
    int multiplier = format.getMultiplier();
    if (format.isParseBigDecimal())
      return multiplier == 1 ? exact : divide(exact, BigDecimal.valueOf(multiplier));
    boolean isNegativeZero = mayBeNegative && exact.signum() == 0;
    if (isNegativeZero && !format.isParseIntegerOnly())
      return -0.0;
    boolean isLong = exact.precision() - (long)exact.scale() <= 19 &&
                     exact.stripTrailingZeros().scale() <= 0 &&
                     exact.toBigInteger().bitLength() < Long.SIZE;
    if (exact.signum() == 0 || isLong && exact.longValue() % multiplier == 0)
      return exact.longValue() / multiplier;
    double value = exact.doubleValue() / multiplier;
    boolean isIntegral = value == (long)value && (value != 0 || !mayBeNegative);
    return multiplier != 1 && (isIntegral || format.isParseIntegerOnly()) ? (Number)(long)value
                                                                          : (Number)value;
  }
}
