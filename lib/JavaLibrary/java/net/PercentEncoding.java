package java.net;

import mincc.Encoding;

/** The character sets of RFC 2396, and its escapes. */
final class PercentEncoding {
  // Each set lists its punctuation, and also has the ASCII letters and digits.
  private static final String MARKS = "-_.!~*'()";
  static final String USER_INFO = MARKS + ";:&=+$,";
  static final String REGISTRY_NAME = USER_INFO + "@";
  static final String SERVER = REGISTRY_NAME + "[]";
  static final String PATH = REGISTRY_NAME + "/";
  static final String ANY_COMPONENT = SERVER + "/?";

  private PercentEncoding() {}

  static boolean isLetter(char c) { return c < 0x80 && Character.isLetter(c); }

  static boolean isDigit(char c) { return c >= '0' && c <= '9'; }

  static boolean isHexDigit(char c) { return c < 0x80 && Character.digit(c, 16) >= 0; }

  static boolean isInSet(char c, String punctuation) {
    return isLetter(c) || isDigit(c) || punctuation.indexOf(c) >= 0;
  }

  /** Returns true if {@code c} is outside ASCII and may appear wherever an escape may. */
  static boolean isOther(char c) {
    return c >= 0x80 && !Character.isSpaceChar(c) && !Character.isISOControl(c);
  }

  static boolean isEscape(String text, int index, int end) {
    return index + 2 < end && text.charAt(index) == '%' && isHexDigit(text.charAt(index + 1)) &&
        isHexDigit(text.charAt(index + 2));
  }

  static void appendEscapes(StringBuilder out, byte[] bytes) {
    String digits = "0123456789ABCDEF";
    for (byte value : bytes)
      out.append('%').append(digits.charAt(value >> 4 & 15)).append(digits.charAt(value & 15));
  }

  /** Appends the escapes of the UTF-8 form of the code point at {@code index}; returns its end. */
  private static int escapeCodePoint(StringBuilder out, String text, int index) {
    int end = text.offsetByCodePoints(index, 1);
    appendEscapes(out, Encoding.encode(Encoding.UTF_8, text.getBackingArray(), index, end));
    return end;
  }

  /** Escapes each character that is neither in the set nor {@link #isOther}. */
  static String quote(String text, String punctuation) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length();) {
      if (isInSet(text.charAt(i), punctuation) || isOther(text.charAt(i)))
        out.append(text.charAt(i++));
      else
        i = escapeCodePoint(out, text, i);
    }
    return out.toString();
  }

  static String quoteNonAscii(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length();) {
      if (text.charAt(i) < 0x80)
        out.append(text.charAt(i++));
      else
        i = escapeCodePoint(out, text, i);
    }
    return out.toString();
  }

  /**
   * Decodes the escapes in {@code text}, which may be null, as UTF-8. If {@code skipsBrackets} is
   * true, a '%' between brackets starts the scope of an IPv6 address and is kept.
   */
  static String decode(String text, boolean skipsBrackets) {
    if (text == null || text.indexOf('%') < 0)
      return text;
    StringBuilder out = new StringBuilder();
    byte[] bytes = new byte[text.length() / 3];
    boolean isInBrackets = false;
    for (int i = 0; i < text.length();) {
      int count = 0;
      for (; !isInBrackets && isEscape(text, i, text.length()); i += 3)
        bytes[count++] = (byte)Integer.parseInt(text, i + 1, i + 3, 16);
      if (count > 0) {
        out.append(Encoding.decode(Encoding.UTF_8, bytes, 0, count));
      } else {
        char c = text.charAt(i++);
        isInBrackets = skipsBrackets && (c == '[' || (isInBrackets && c != ']'));
        out.append(c);
      }
    }
    return out.toString();
  }

  /** Converts the digits of each escape in {@code text}, which may be null, to one letter case. */
  static String foldEscapes(String text, boolean toUpperCase) {
    if (text == null || text.indexOf('%') < 0)
      return text;
    char[] chars = text.toCharArray();
    for (int i = text.indexOf('%'); i >= 0; i = text.indexOf('%', i + 3))
      for (int digit = i + 1; digit < Math.min(i + 3, chars.length); digit++)
        chars[digit] =
            toUpperCase ? Character.toUpperCase(chars[digit]) : Character.toLowerCase(chars[digit]);
    return String.wrapArray(chars);
  }
}
