package java.math;

/** Formats and parses a {@link BigDecimal}, with the JDK's exception messages. */
final class DecimalText {
  private DecimalText() {}

  static String copyRange(char[] text, int offset, int count) {
    if (offset < 0 || count < 0 || count > text.length - offset)
      throw new NumberFormatException("Bad offset or len arguments for char[] input.");
    return new String(text, offset, count);
  }

  static BigDecimal parse(String text) {
    if (text.isEmpty())
      throw new NumberFormatException();
    boolean negative = text.charAt(0) == '-';
    int start = negative || text.charAt(0) == '+' ? 1 : 0;
    // Some of the JDK's messages differ for text with too many digits for a long.
    boolean isShort = text.length() - start <= 18;
    StringBuilder digits = new StringBuilder(negative ? "-" : "+");
    int point = -1;
    int end = start;
    for (; end < text.length() && (text.charAt(end) | 0x20) != 'e'; end++) {
      char c = text.charAt(end);
      if (Character.isDigit(c))
        digits.append(c);
      else if (c != '.')
        throw new NumberFormatException(
            isShort ? "Character " + c +
                          (" is neither a decimal digit number, decimal point, nor \"e\" "
                           + "notation exponential mark.")
                    : "Character array is missing \"e\" notation exponential mark.");
      else if (point >= 0)
        throw new NumberFormatException("Character array contains more than one decimal point.");
      else
        point = end;
    }
    long scale = (point < 0 ? 0 : end - point - 1) -
                 (end < text.length() ? parseExponent(text, end + 1) : 0);
    if (digits.length() == 1)
      throw new NumberFormatException("No digits found.");
    if (scale != (int)scale)
      throw new NumberFormatException("Exponent overflow.");
    return new BigDecimal(new BigInteger(digits.toString()), (int)scale);
  }

  /** Rounding lowers the scale, which may then be out of range too. */
  static BigDecimal parse(String text, MathContext context) {
    BigDecimal exact = parse(text);
    int precision = context.getPrecision();
    if (precision > 0 && (long)exact.scale() - exact.precision() + precision < Integer.MIN_VALUE)
      throw new NumberFormatException("Exponent overflow.");
    return exact.round(context);
  }

  private static long parseExponent(String text, int start) {
    boolean negative = text.startsWith("-", start);
    if (negative || text.startsWith("+", start))
      start++;
    if (start == text.length())
      throw new NumberFormatException();
    while (text.length() - start > 10 && Character.digit(text.charAt(start), 10) == 0)
      start++;
    if (text.length() - start > 10)
      throw new NumberFormatException("Too many nonzero exponent digits.");
    long exponent = 0;
    for (int i = start; i < text.length(); i++) {
      int digit = Character.digit(text.charAt(i), 10);
      if (digit < 0)
        throw new NumberFormatException("Not a digit.");
      exponent = 10 * exponent + digit;
    }
    return negative ? -exponent : exponent;
  }

  static String formatPlain(BigInteger unscaled, int scale) {
    String digits = unscaled.abs().toString();
    int displayedScale = unscaled.signum() == 0 ? Math.max(scale, 0) : scale;
    long length =
        displayedScale <= 0 ? (long)digits.length() - displayedScale : displayedScale + 2L;
    if (length + (unscaled.signum() < 0 ? 1 : 0) > Integer.MAX_VALUE)
      throw new OutOfMemoryError("too large to fit in a String");
    return prependSign(unscaled, insertDecimalPoint(digits, displayedScale));
  }

  /**
   * Uses an exponent that is a multiple of {@code step}, unless the scale is non-negative and the
   * exponent is at least -6.
   */
  static String formatScientific(BigInteger unscaled, int scale, int step) {
    String digits = unscaled.abs().toString();
    long exponent = digits.length() - 1L - scale;
    if (scale >= 0 && exponent >= -6)
      return prependSign(unscaled, insertDecimalPoint(digits, scale));
    // Zero has no digit to put before the point, so its exponent goes up instead of down.
    long displayedExponent = unscaled.signum() == 0 ? exponent + Math.floorMod(-exponent, step)
                                                    : exponent - Math.floorMod(exponent, step);
    String significand =
        prependSign(unscaled, insertDecimalPoint(digits, (int)(scale + displayedExponent)));
    return displayedExponent == 0
        ? significand
        : significand + (displayedExponent > 0 ? "E+" : "E") + displayedExponent;
  }

  private static String insertDecimalPoint(String digits, int scale) {
    if (scale <= 0)
      return digits + "0".repeat(-scale);
    int integerDigits = digits.length() - scale;
    return integerDigits > 0
        ? digits.substring(0, integerDigits) + "." + digits.substring(integerDigits)
        : "0."
              + "0".repeat(-integerDigits) + digits;
  }

  private static String prependSign(BigInteger unscaled, String text) {
    return unscaled.signum() < 0 ? "-" + text : text;
  }
}
