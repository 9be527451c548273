package mincc;

/** Numbers to text and back, for the boxes, the builders and Scanner. */
public final class NumberText {
  /** The maximum length of the decimal text of a primitive number. */
  public static final int MAX_LENGTH = 32;

  // The results of getStatus; NumberReading.cpp has the same list.
  public static final int VALID = 0;
  public static final int MALFORMED = 1;
  public static final int OUT_OF_RANGE = 2;
  private static final int EMPTY = 3;
  private static final int MULTIPLE_POINTS = 4;

  private NumberText() {}

  // These write at an index, and return the index after the text.
  @Symbol("mincc_java_write_long")
  public static native int writeLong(long value, char[] destination, int index);
  @Symbol("mincc_java_write_float")
  public static native int writeFloat(float value, char[] destination, int index);
  @Symbol("mincc_java_write_double")
  public static native int writeDouble(double value, char[] destination, int index);
  @Symbol("mincc_java_write_unsigned")
  private static native int writeUnsigned(long value, int radix, char[] destination, int index);

  // These do not throw; call getStatus afterwards.
  @Symbol("mincc_java_read_long")
  public static native long readLong(char[] text, int from, int to, int radix, long max);
  @Symbol("mincc_java_read_real")
  public static native double readFloatingPoint(char[] text, int length, boolean isFloat);

  /** Returns the status of the last readLong or readFloatingPoint. */
  @Symbol("mincc_java_number_status") public static native int getStatus();

  @Symbol("mincc_java_number_failed_index") private static native int getErrorIndex();

  /** The text of toHexString, for a type whose normal numbers have at least that exponent. */
  public static String formatHexadecimal(double value, int minExponent) {
    if (!Double.isFinite(value))
      return "" + value;
    int exponent = value == 0 ? 0 : Math.max(Math.getExponent(value), minExponent);
    long significand = (long)Math.scalb(Math.abs(value), Double.PRECISION - 1 - exponent);
    // A leading 1 keeps the zeros of a subnormal number.
    String digits = formatUnsigned(significand | 1L << 56, 16);
    int end = digits.length();
    while (end > 3 && digits.charAt(end - 1) == '0')
      end--;
    String sign = Machine.doubleToBits(value) < 0 ? "-0x" : "0x";
    return sign + digits.charAt(1) + "." + digits.substring(2, end) + "p" + exponent;
  }

  @OutOfLine
  public static String formatUnsigned(long value, int radix) {
    char[] digits = new char[Long.SIZE];
    boolean isValidRadix = radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
    return Chars.toString(digits, 0, writeUnsigned(value, isValidRadix ? radix : 10, digits, 0));
  }

  @OutOfLine
  public static String formatSigned(long value, int radix) {
    return value < 0 ? "-" + formatUnsigned(-value, radix) : formatUnsigned(value, radix);
  }

  /** Parses an integer from {@code -max - 1} to {@code max}. */
  @OutOfLine
  public static long parse(String text, int radix, long max) {
    long value = read(text, radix, max);
    if (getStatus() != VALID)
      throw new NumberFormatException(describeFailure(text, radix));
    return value;
  }

  /**
   * Returns the message for a rejected integer. It differs for a byte or short within the range of
   * int.
   */
  @Cold
  public static String describeFailure(String text, int radix) {
    readLong(text.getBackingArray(), 0, text.length(), radix, Integer.MAX_VALUE);
    return getStatus() == VALID ? "Value out of range. Value:\"" + text + "\" Radix:" + radix
                                : describeInvalidInput(text, radix);
  }

  @Cold
  public static String describeInvalidInput(String text, int radix) {
    return "For input string: \"" + text + (radix == 10 ? "\"" : "\" under radix " + radix);
  }

  public static long parseUnsigned(String text, int radix, int bits) {
    long value = read(text, radix, -1L >>> Long.SIZE - bits);
    if (text.startsWith("-"))
      throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text +
                                      ".");
    if (getStatus() == MALFORMED)
      throw createInputException(text, radix);
    if (getStatus() == OUT_OF_RANGE)
      throw new NumberFormatException("String value " + text + " exceeds range of unsigned " +
                                      (bits < Long.SIZE ? "int." : "long."));
    return value;
  }

  /** Like parse, for the range [begin, end). The JDK has other messages for this overload. */
  public static long parseRange(CharSequence text, int begin, int end, int radix, long max) {
    Checks.checkRange(begin, end, text.length());
    String substring = text.subSequence(begin, end).toString();
    long value = read(substring, radix, max);
    if (getStatus() != VALID)
      throw substring.isEmpty() ? createInputException(substring, radix)
                                : createRangeException(substring);
    return value;
  }

  public static long parseUnsignedRange(CharSequence text, int begin, int end, int radix,
                                        int bits) {
    Checks.checkRange(begin, end, text.length());
    String substring = text.subSequence(begin, end).toString();
    read(substring, radix, -1L >>> Long.SIZE - bits);
    if (getStatus() == MALFORMED && !substring.isEmpty() && !substring.startsWith("-"))
      throw createRangeException(substring);
    return parseUnsigned(substring, radix, bits);
  }

  /** Parses an integer whose prefix determines its radix. */
  public static long decode(String text, long max) {
    if (text.isEmpty())
      throw new NumberFormatException("Zero length string");
    int index = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    int radix = 10;
    if (text.startsWith("0x", index) || text.startsWith("0X", index) ||
        text.startsWith("#", index)) {
      radix = 16;
      index += text.charAt(index) == '#' ? 1 : 2;
    } else if (text.startsWith("0", index) && text.length() > index + 1) {
      radix = 8;
      index++;
    }
    if (text.startsWith("-", index) || text.startsWith("+", index))
      throw new NumberFormatException("Sign character in wrong position");
    return parse((text.startsWith("-") ? "-" : "") + text.substring(index), radix, max);
  }

  /** Like decode, for a byte or short. The JDK has another message for their ranges. */
  public static long decodeNarrow(String text, long max) {
    long value = decode(text, Integer.MAX_VALUE);
    if (value > max || value < -max - 1)
      throw new NumberFormatException("Value " + value + " out of range from input " + text);
    return value;
  }

  /** Parses a double, or the nearest float if {@code isFloat}. */
  @OutOfLine
  public static double parseFloatingPoint(String text, boolean isFloat) {
    if (text == null)
      throw new NullPointerException("Cannot invoke \"String.length()\" because \"in\" is null");
    double value = readFloatingPoint(text.getBackingArray(), text.length(), isFloat);
    int status = getStatus();
    if (status == MALFORMED)
      throw createInputException(text, 10);
    if (status != VALID)
      throw new NumberFormatException(status == EMPTY ? "empty String" : "multiple points");
    return value;
  }

  private static long read(String text, int radix, long max) {
    if (text == null || radix < Character.MIN_RADIX || radix > Character.MAX_RADIX)
      throw createArgumentException(text, radix);
    return readLong(text.getBackingArray(), 0, text.length(), radix, max);
  }

  @Cold
  private static NumberFormatException createArgumentException(String text, int radix) {
    if (text == null)
      return new NumberFormatException("Cannot parse null string");
    return new NumberFormatException("radix " + radix +
                                     (radix < Character.MIN_RADIX
                                          ? " less than Character.MIN_RADIX"
                                          : " greater than Character.MAX_RADIX"));
  }

  @Cold
  private static NumberFormatException createRangeException(String substring) {
    return new NumberFormatException("Error at index " + getErrorIndex() + " in: \"" + substring +
                                     "\"");
  }

  @Cold
  private static NumberFormatException createInputException(String text, int radix) {
    return new NumberFormatException(describeInvalidInput(text, radix));
  }
}
