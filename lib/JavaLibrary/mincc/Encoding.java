package mincc;

import java.nio.charset.CharacterCodingException;
import java.nio.charset.MalformedInputException;
import java.nio.charset.UnmappableCharacterException;

/** Characters to bytes and back. Encoding.h defines the values that identify an encoding. */
public final class Encoding {
  public static final long UTF_8 = 1, US_ASCII = 2, ISO_8859_1 = 3, UTF_16 = 0x10, UTF_32 = 0x20;
  /** The flags of UTF_16 and UTF_32. */
  public static final long LITTLE_ENDIAN = 1, WRITES_MARK = 2, SKIPS_MARK = 4, OBEYS_MARK = 8;
  public static final long FIRST_TABLE_ADDRESS = 0x100, MAX_LENGTH_MASK = 3;

  /** The indices of a cursor, which holds the state of a conversion between chunks. */
  public static final int ENCODING = 0, INPUT_INDEX = 1, OUTPUT_INDEX = 2;

  /** The handling of invalid input. REPLACE leaves an incomplete last sequence unconsumed. */
  public static final int REPORT = 0, REPLACE = 1, REPLACE_TO_END = 2;

  /** The results of converting a chunk. An error has the length of its input added. */
  public static final int UNDERFLOW = 0, OVERFLOW = 1, MALFORMED = 8, UNMAPPABLE = 16;

  private Encoding() {}

  public static byte[] encode(long encoding, char[] chars, int from, int to) {
    byte[] bytes = new byte[to - from];
    long length = encodeInto(encoding, chars, from, to, bytes, bytes.length);
    if (length != bytes.length) {
      bytes = new byte[Capacity.choose(length, length)];
      encodeInto(encoding, chars, from, to, bytes, bytes.length);
    }
    return bytes;
  }

  public static String decode(long encoding, byte[] bytes, int from, int to) {
    char[] chars = new char[to - from];
    int length = decodeInto(encoding, bytes, from, to, chars);
    return length == chars.length ? String.wrapArray(chars) : Chars.toString(chars, 0, length);
  }

  /** Throws for an error result, or for an underflow that leaves an incomplete sequence. */
  @Cold
  public static void throwCodingException(int result, int remainingCount)
      throws CharacterCodingException {
    if (result >= UNMAPPABLE)
      throw new UnmappableCharacterException(result - UNMAPPABLE);
    throw new MalformedInputException(result >= MALFORMED ? result - MALFORMED : remainingCount);
  }

  @Symbol("mincc_java_decode_chunk")
  public static native int decodeChunk(long[] cursor, byte[] input, int inputEnd, char[] output,
                                       int outputEnd, int mode);

  @Symbol("mincc_java_encode_chunk")
  public static native int encodeChunk(long[] cursor, char[] input, int inputEnd, byte[] output,
                                       int outputEnd, int mode);

  /** Writes up to {@code capacity} bytes, and returns the full length. */
  @Symbol("mincc_java_encode")
  private static native long encodeInto(long encoding, char[] chars, int from, int to,
                                        byte[] destination, int capacity);

  /** Returns the number of characters written, which is at most the number of bytes. */
  @Symbol("mincc_java_decode")
  private static native int decodeInto(long encoding, byte[] bytes, int from, int to,
                                       char[] destination);
}
