package java.math;

/** Formats and parses a {@link BigInteger}, with the JDK's exception messages. */
final class IntegerText {
  private IntegerText() {}

  static String format(int sign, long[] words, int count, int radix) {
    // The extra elements are for a partial digit and the sign.
    char[] text = new char[(int)(64L * count / getMinDigitBits(radix)) + 2];
    Magnitudes.write(text, text.length, words, count, radix);
    int start = 0;
    while (start < text.length - 1 && text[start] == '0')
      start++;
    if (sign < 0)
      text[--start] = '-';
    return new String(text, start, text.length - start);
  }

  static long[] parseMagnitude(String text, int radix) {
    if (radix < 2 || radix > 36)
      throw new NumberFormatException("Radix out of range");
    int minus = text.lastIndexOf('-');
    int plus = text.lastIndexOf('+');
    if (minus > 0 || plus > 0)
      throw new NumberFormatException("Illegal embedded sign character");
    int start = minus == 0 || plus == 0 ? 1 : 0;
    if (start == text.length())
      throw new NumberFormatException("Zero length BigInteger");
    while (start < text.length() && Character.digit(text.charAt(start), radix) == 0)
      start++;
    if ((text.length() - start - 1L) * getMinDigitBits(radix) >= Integer.MAX_VALUE)
      throw BigInteger.createOverflowException();
    byte[] digits = new byte[text.length() - start];
    for (int i = 0; i < digits.length; i++) {
      digits[i] = (byte)Character.digit(text.charAt(start + i), radix);
      if (digits[i] < 0)
        throw createInvalidDigitException(text.substring(start), i, radix);
    }
    int digitBits = 32 - Integer.numberOfLeadingZeros(radix - 1);
    long[] words = new long[(int)((long)digits.length * digitBits / 64) + 1];
    Magnitudes.read(words, words.length, digits, digits.length, radix);
    return words;
  }

  private static int getMinDigitBits(int radix) { return 31 - Integer.numberOfLeadingZeros(radix); }

  /** The JDK's message quotes only the int-sized group of digits that contains the invalid one. */
  private static NumberFormatException createInvalidDigitException(String digits, int position,
                                                                   int radix) {
    int group = 0;
    for (long power = radix; power <= Integer.MAX_VALUE; power *= radix)
      group++;
    int end = position + 1 + (digits.length() - position - 1) % group;
    String quoted = "For input string: \"" + digits.substring(Math.max(end - group, 0), end) + "\"";
    return new NumberFormatException(radix == 10 ? quoted : quoted + " under radix " + radix);
  }
}
