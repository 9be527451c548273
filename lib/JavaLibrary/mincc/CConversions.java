package mincc;

/** Strings to and from C, where they are UTF-8 with a NUL at the end. Null stays null. */
final class CConversions {
  private CConversions() {}

  static byte[] toC(String text) {
    if (text == null)
      return null;
    if (text.indexOf(0) >= 0)
      throw new IllegalArgumentException("a string for C cannot hold the character 0");
    return (text + '\0').getBytes();
  }

  static String fromC(long address) {
    if (address == 0)
      return null;
    int length = 0;
    while (loadByte(address + length) != 0)
      length++;
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++)
      bytes[i] = loadByte(address + i);
    return Encoding.decode(Encoding.UTF_8, bytes, 0, length);
  }

  static ArithmeticException createRangeException(long value, boolean isUnsigned, String type) {
    String digits = isUnsigned ? Long.toUnsignedString(value) : Long.toString(value);
    return new ArithmeticException(digits + " does not fit in the type '" + type + "'");
  }

  @Symbol("mincc_byte_at") private static native byte loadByte(long address);
}
