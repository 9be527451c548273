package java.io;

import mincc.Chars;

/** The encodings of DataInput and DataOutput: big-endian integers and modified UTF-8. */
final class DataFormat {
  private static final int MAX_UTF_LENGTH = 0xFFFF;

  private DataFormat() {}

  static long getBits(byte[] bytes, int offset, int byteCount) {
    long bits = 0;
    for (int i = 0; i < byteCount; i++)
      bits = bits << 8 | bytes[offset + i] & 0xFF;
    return bits;
  }

  static void putBits(byte[] destination, int offset, int byteCount, long bits) {
    for (int i = 0; i < byteCount; i++)
      destination[offset + i] = (byte)(bits >> 8 * (byteCount - 1 - i));
  }

  /** Returns the number of bytes of {@code text} in modified UTF-8. */
  static long getUtfLength(String text) {
    long length = 0;
    for (char c : text.getBackingArray())
      length += c >= 0x800 ? 3 : c >= 0x80 || c == 0 ? 2 : 1;
    return length;
  }

  /** Writes getUtfLength(text) bytes at {@code offset}. */
  static void encodeUtf(String text, byte[] destination, int offset) {
    for (char c : text.getBackingArray()) {
      if (c < 0x80 && c != 0) {
        destination[offset++] = (byte)c;
        continue;
      }
      if (c >= 0x800)
        destination[offset++] = (byte)(0xE0 | c >> 12);
      destination[offset++] = (byte)((c >= 0x800 ? 0x80 : 0xC0) | c >> 6 & 0x3F);
      destination[offset++] = (byte)(0x80 | c & 0x3F);
    }
  }

  /** Returns the bytes that writeUTF writes: a two-byte length, and then the text. */
  static byte[] encodeUtfWithLength(String text) throws UTFDataFormatException {
    long length = getUtfLength(text);
    if (length > MAX_UTF_LENGTH)
      throw new UTFDataFormatException("encoded string (" + text.substring(0, 8) + "..." +
                                       text.substring(text.length() - 8) + ") too long: " + length +
                                       " bytes");
    byte[] bytes = new byte[2 + (int)length];
    putBits(bytes, 0, 2, length);
    encodeUtf(text, bytes, 2);
    return bytes;
  }

  static String decodeUtf(byte[] bytes) throws UTFDataFormatException {
    char[] chars = new char[bytes.length];
    int length = 0;
    for (int index = 0; index < bytes.length;) {
      int lead = bytes[index] & 0xFF;
      if (lead < 0x80) {
        chars[length++] = (char)bytes[index++];
        continue;
      }
      if (lead < 0xC0 || lead >= 0xF0)
        throw createMalformedException(index);
      int end = index + (lead < 0xE0 ? 2 : 3);
      if (end > bytes.length)
        throw new UTFDataFormatException("malformed input: partial character at end");
      int value = lead & 0x1F;
      while (++index < end) {
        if ((bytes[index] & 0xC0) != 0x80)
          throw createMalformedException(lead < 0xE0 ? end : end - 1);
        value = value << 6 | bytes[index] & 0x3F;
      }
      chars[length++] = (char)value;
    }
    return Chars.toString(chars, 0, length);
  }

  private static UTFDataFormatException createMalformedException(int index) {
    return new UTFDataFormatException("malformed input around byte " + index);
  }
}
