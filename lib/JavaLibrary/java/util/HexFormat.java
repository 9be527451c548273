package java.util;

import java.io.IOException;
import java.io.UncheckedIOException;
import mincc.Checks;

/** Converts between bytes or integers and hexadecimal digits. */
public final class HexFormat {
  private static final HexFormat PLAIN = new HexFormat("", "", "", false);

  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private final boolean isUpperCase;

  private HexFormat(String delimiter, String prefix, String suffix, boolean isUpperCase) {
    this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
    this.prefix = Objects.requireNonNull(prefix, "prefix");
    this.suffix = Objects.requireNonNull(suffix, "suffix");
    this.isUpperCase = isUpperCase;
  }

  public static HexFormat of() { return PLAIN; }

  public static HexFormat ofDelimiter(String delimiter) { return PLAIN.withDelimiter(delimiter); }

  public HexFormat withDelimiter(String text) {
    return new HexFormat(text, prefix, suffix, isUpperCase);
  }

  public HexFormat withPrefix(String text) {
    return new HexFormat(delimiter, text, suffix, isUpperCase);
  }

  public HexFormat withSuffix(String text) {
    return new HexFormat(delimiter, prefix, text, isUpperCase);
  }

  public HexFormat withUpperCase() { return new HexFormat(delimiter, prefix, suffix, true); }

  public HexFormat withLowerCase() { return new HexFormat(delimiter, prefix, suffix, false); }

  public String delimiter() { return delimiter; }

  public String prefix() { return prefix; }

  public String suffix() { return suffix; }

  public boolean isUpperCase() { return isUpperCase; }

  public String formatHex(byte[] bytes) { return formatHex(bytes, 0, bytes.length); }

  public String formatHex(byte[] bytes, int from, int to) {
    Checks.checkRange(from, to, Objects.requireNonNull(bytes, "bytes").length);
    long length = (to - from) * getStride() - delimiter.length();
    if (length > Integer.MAX_VALUE)
      throw new OutOfMemoryError("String size " + length + " exceeds maximum " + Integer.MAX_VALUE);
    StringBuilder result = new StringBuilder((int)Math.max(length, 0));
    for (int i = from; i < to; i++) {
      if (i > from)
        result.append(delimiter);
      result.append(prefix)
          .append(toHighHexDigit(bytes[i]))
          .append(toLowHexDigit(bytes[i]))
          .append(suffix);
    }
    return result.toString();
  }

  public <A extends Appendable> A formatHex(A out, byte[] bytes) {
    return formatHex(out, bytes, 0, bytes.length);
  }

  public <A extends Appendable> A formatHex(A out, byte[] bytes, int from, int to) {
    return appendText(Objects.requireNonNull(out, "out"), formatHex(bytes, from, to));
  }

  public <A extends Appendable> A toHexDigits(A out, byte value) {
    return appendText(Objects.requireNonNull(out, "out"), toHexDigits(value));
  }

  private static <A extends Appendable> A appendText(A out, String text) {
    try {
      if (!text.isEmpty())
        out.append(text);
      return out;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure.getMessage(), failure);
    }
  }

  /** The number of characters for each byte, including one delimiter. */
  private long getStride() { return 2L + prefix.length() + suffix.length() + delimiter.length(); }

  public byte[] parseHex(CharSequence text) { return parseHex(text, 0, text.length()); }

  public byte[] parseHex(char[] chars, int from, int to) {
    Checks.checkRange(from, to, Objects.requireNonNull(chars, "chars").length);
    return parseHex(new String(chars, from, to - from));
  }

  public byte[] parseHex(CharSequence source, int from, int to) {
    Checks.checkRange(from, to, Objects.requireNonNull(source, "string").length());
    if (from == to)
      return new byte[0];
    String text = source.subSequence(from, to).toString();
    long length = (long)text.length() + delimiter.length();
    if (length % getStride() != 0)
      throw new IllegalArgumentException(
          getStride() == 2 ? "string length not even: " + length
                           : "extra or missing delimiters or values consisting of prefix, two "
                                 + "hexadecimal digits, and suffix");
    byte[] bytes = new byte[(int)(length / getStride())];
    String separator = suffix + delimiter + prefix;
    checkLiteral(text, 0, prefix);
    checkLiteral(text, text.length() - suffix.length(), suffix);
    for (int i = 0, index = prefix.length(); i < bytes.length; i++, index += getStride()) {
      bytes[i] = (byte)fromHexDigits(text, index, index + 2);
      if (i + 1 < bytes.length)
        checkLiteral(text, index + 2, separator);
    }
    return bytes;
  }

  private static void checkLiteral(String text, int index, String literal) {
    if (text.startsWith(literal, index))
      return;
    String found = text.substring(index, index + literal.length());
    int offset = Arrays.mismatch(found.toCharArray(), literal.toCharArray());
    throw new IllegalArgumentException(escapeLineBreaks("found: \"" + found + "\", expected: \"" +
                                                        literal + "\", index: " + index +
                                                        " ch: " + (int)found.charAt(offset)));
  }

  private static String escapeLineBreaks(String text) {
    return text.replace("\n", "\\n").replace("\r", "\\r");
  }

  public char toLowHexDigit(int value) {
    return (isUpperCase ? "0123456789ABCDEF" : "0123456789abcdef").charAt(value & 15);
  }

  public char toHighHexDigit(int value) { return toLowHexDigit(value >> 4); }

  public String toHexDigits(byte value) { return toHexDigits(value, 2); }

  public String toHexDigits(char value) { return toHexDigits(value, 4); }

  public String toHexDigits(short value) { return toHexDigits(value, 4); }

  public String toHexDigits(int value) { return toHexDigits(value, 8); }

  public String toHexDigits(long value) { return toHexDigits(value, 16); }

  public String toHexDigits(long value, int digitCount) {
    if (digitCount < 0 || digitCount > 16)
      throw new IllegalArgumentException("number of digits: " + digitCount);
    char[] digits = new char[digitCount];
    for (int i = digitCount - 1; i >= 0; i--, value >>>= 4)
      digits[i] = toLowHexDigit((int)value);
    return String.wrapArray(digits);
  }

  public static boolean isHexDigit(int c) {
    return c >= '0' && c <= '9' || c >= 'a' && c <= 'f' || c >= 'A' && c <= 'F';
  }

  public static int fromHexDigit(int c) {
    if (!isHexDigit(c))
      throw new NumberFormatException("not a hexadecimal digit: \"" + (char)c + "\" = " + c);
    return c <= '9' ? c - '0' : (c & 7) + 9;
  }

  public static int fromHexDigits(CharSequence text) {
    return fromHexDigits(text, 0, text.length());
  }

  public static int fromHexDigits(CharSequence text, int from, int to) {
    return (int)parseDigits(text, from, to, 8);
  }

  public static long fromHexDigitsToLong(CharSequence text) {
    return fromHexDigitsToLong(text, 0, text.length());
  }

  public static long fromHexDigitsToLong(CharSequence text, int from, int to) {
    return parseDigits(text, from, to, 16);
  }

  private static long parseDigits(CharSequence text, int from, int to, int maxCount) {
    Checks.checkRange(from, to, Objects.requireNonNull(text, "string").length());
    if (to - from > maxCount)
      throw new IllegalArgumentException("string length greater than " + maxCount + ": " +
                                         (to - from));
    long value = 0;
    for (int i = from; i < to; i++)
      value = value << 4 | fromHexDigit(text.charAt(i));
    return value;
  }

  public boolean equals(Object other) {
    return other instanceof HexFormat format && isUpperCase == format.isUpperCase &&
        delimiter.equals(format.delimiter) && prefix.equals(format.prefix) &&
        suffix.equals(format.suffix);
  }

  public int hashCode() {
    return 31 * Objects.hash(delimiter, prefix, suffix) + Boolean.hashCode(isUpperCase);
  }

  public String toString() {
    return escapeLineBreaks("uppercase: " + isUpperCase + ", delimiter: \"" + delimiter +
                            "\", prefix: \"" + prefix + "\", suffix: \"" + suffix + "\"");
  }
}
