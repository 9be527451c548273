package java.net;

import java.util.Arrays;

/** Parses the text of IP addresses. Each method returns null for invalid text. */
final class AddressLiterals {
  private AddressLiterals() {}

  /**
   * Parses one to four numbers, of which the last fills the remaining bytes. They are decimal,
   * unless {@code allowsRadixPrefix} is true, when "0" and "0x" are prefixes as in C.
   */
  static byte[] parseIpv4(String text, boolean allowsRadixPrefix) {
    String[] parts = text.split("\\.", -1);
    if (parts.length > 4 || (!allowsRadixPrefix && text.length() > 15))
      return null;
    byte[] address = new byte[4];
    for (int i = 0; i < parts.length; i++) {
      long value = allowsRadixPrefix ? parsePrefixedNumber(parts[i]) : parseNumber(parts[i], 10);
      for (int index = i == parts.length - 1 ? 3 : i; index >= i; index--, value >>= 8)
        address[index] = (byte)value;
      if (value != 0)
        return null;
    }
    return address;
  }

  /** Parses an address without brackets or a scope. */
  static byte[] parseIpv6(String text) {
    int gap = text.indexOf("::");
    byte[] head = parseGroups(gap < 0 ? text : text.substring(0, gap), gap < 0);
    if (gap < 0 || head == null)
      return head != null && head.length == 16 ? head : null;
    byte[] tail = parseGroups(text.substring(gap + 2), true);
    if (tail == null || head.length + tail.length >= 16)
      return null;
    byte[] address = Arrays.copyOf(head, 16);
    System.arraycopy(tail, 0, address, 16 - tail.length, tail.length);
    return address;
  }

  /** Returns a negative number unless {@code digits} is an unsigned 32-bit number in ASCII. */
  static long parseNumber(String digits, int radix) {
    long value = digits.isEmpty() ? -1 : 0;
    for (char c : digits.toCharArray()) {
      int digit = c < 128 ? Character.digit(c, radix) : -1;
      value = value * radix + digit;
      if (digit < 0 || value > 0xFFFF_FFFFL)
        return -1;
    }
    return value;
  }

  private static long parsePrefixedNumber(String text) {
    if (text.startsWith("0x") || text.startsWith("0X"))
      return parseNumber(text.substring(2), 16);
    return parseNumber(text, text.startsWith("0") ? 8 : 10);
  }

  private static byte[] parseGroups(String text, boolean allowsIpv4) {
    if (text.isEmpty())
      return new byte[0];
    String[] groups = text.split(":", -1);
    boolean endsInIpv4 = allowsIpv4 && groups[groups.length - 1].split("\\.", -1).length == 4;
    int groupCount = endsInIpv4 ? groups.length - 1 : groups.length;
    byte[] bytes = new byte[2 * groupCount + (endsInIpv4 ? 4 : 0)];
    for (int i = 0; i < groupCount; i++) {
      long value = parseNumber(groups[i], 16);
      if (value < 0 || value > 0xFFFF)
        return null;
      bytes[2 * i] = (byte)(value >> 8);
      bytes[2 * i + 1] = (byte)value;
    }
    if (endsInIpv4) {
      byte[] suffix = parseIpv4(groups[groupCount], false);
      if (suffix == null)
        return null;
      System.arraycopy(suffix, 0, bytes, 2 * groupCount, 4);
    }
    return bytes;
  }
}
