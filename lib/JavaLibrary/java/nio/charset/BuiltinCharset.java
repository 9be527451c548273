package java.nio.charset;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import mincc.Chars;
import mincc.Checks;
import mincc.Coder;
import mincc.Encoding;

/** A charset that the natives of mincc.Encoding implement. */
final class BuiltinCharset extends Charset {
  /** The length of the arrays through which a buffer without an array is converted. */
  private static final int CHUNK_SIZE = 256;

  private final long encoding;

  BuiltinCharset(String name, long encoding) {
    super(name);
    this.encoding = encoding;
  }

  @Override
  public boolean contains(Charset other) {
    if (encoding == Encoding.UTF_8 || getUnitSize() > 1)
      return Checks.requireNonNull(other) instanceof BuiltinCharset;
    return other == this || other == StandardCharsets.US_ASCII && extendsAscii();
  }

  @Override
  public CharsetDecoder newDecoder() {
    return new Decoder();
  }

  @Override
  public CharsetEncoder newEncoder() {
    int unitSize = getUnitSize();
    if (unitSize == 1) {
      boolean isUtf8 = encoding == Encoding.UTF_8;
      return new Encoder(isUtf8 ? 1.1f : getTableSequenceLength(),
                         isUtf8 ? 3 : getTableSequenceLength(), new byte[] {'?'});
    }
    long unmarked = encoding & ~Encoding.WRITES_MARK;
    return new Encoder(unitSize, unmarked == encoding ? unitSize : 2 * unitSize,
                       Encoding.encode(unmarked, new char[] {'\uFFFD'}, 0, 1));
  }

  @Override
  public String decodeToString(byte[] bytes, int from, int to) {
    return Encoding.decode(encoding, bytes, from, to);
  }

  @Override
  public byte[] encodeToArray(String text) {
    return Encoding.encode(encoding, text.getBackingArray(), 0, text.length());
  }

  @Override
  public String decodeStrictly(byte[] bytes) throws CharacterCodingException {
    char[] chars = new char[bytes.length];
    Coder<byte[], char[]> decoder = createStreamDecoder(true);
    decoder.convert(bytes, bytes.length, chars, chars.length, true);
    int length = decoder.outputIndex;
    return length == chars.length ? String.wrapArray(chars) : Chars.toString(chars, 0, length);
  }

  @Override
  public byte[] encodeStrictly(String text) throws CharacterCodingException {
    byte[] bytes = encodeToArray(text);
    createStreamEncoder(true).convert(text.getBackingArray(), text.length(), bytes, bytes.length,
                                      true);
    return bytes;
  }

  @Override
  public Coder<byte[], char[]> createStreamDecoder(boolean strict) {
    return Coder.createDecoder(encoding, strict);
  }

  @Override
  public Coder<char[], byte[]> createStreamEncoder(boolean strict) {
    return Coder.createEncoder(encoding, strict);
  }

  /** Returns the number of bytes of a code unit. */
  private int getUnitSize() {
    if (encoding < Encoding.UTF_16 || encoding >= Encoding.FIRST_TABLE_ADDRESS)
      return 1;
    return encoding < Encoding.UTF_32 ? 2 : 4;
  }

  /**
   * Returns the length of the longest sequence of a multi-byte table, and 1 for other encodings.
   */
  private int getTableSequenceLength() {
    return encoding < Encoding.FIRST_TABLE_ADDRESS
        ? 1
        : (int)Math.max(encoding & Encoding.MAX_LENGTH_MASK, 1);
  }

  private boolean extendsAscii() {
    byte[] bytes = new byte[0x80];
    for (int i = 0; i < bytes.length; i++)
      bytes[i] = (byte)i;
    return decodeToString(bytes, 0, bytes.length).equals(new String(bytes));
  }

  private static CoderResult getCoderResult(int result) {
    if (result >= Encoding.UNMAPPABLE)
      return CoderResult.unmappableForLength(result - Encoding.UNMAPPABLE);
    if (result >= Encoding.MALFORMED)
      return CoderResult.malformedForLength(result - Encoding.MALFORMED);
    return result == Encoding.OVERFLOW ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
  }

  private final class Decoder extends CharsetDecoder {
    private final long[] cursor = {encoding, 0, 0};

    Decoder() {
      super(BuiltinCharset.this, getTableSequenceLength() > 1 ? 0.5f : 1f / getUnitSize(), 1);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
      if (in.hasArray() && out.hasArray())
        return decodeArrays(in, out);
      ByteBuffer bytes = ByteBuffer.allocate(Math.min(in.remaining(), CHUNK_SIZE));
      CharBuffer chars = CharBuffer.allocate(bytes.capacity() + 2);
      while (true) {
        int count = Math.min(in.remaining(), CHUNK_SIZE);
        boolean isLastChunk = count == in.remaining();
        in.get(in.position(), bytes.array(), 0, count);
        CoderResult result = decodeArrays(
            bytes.clear().limit(count), chars.clear().limit(Math.min(count + 2, out.remaining())));
        in.position(in.position() + bytes.position());
        out.put(chars.array(), 0, chars.position());
        if (isLastChunk || !result.isUnderflow())
          return result;
      }
    }

    @Override
    protected synchronized void implReset() {
      cursor[Encoding.ENCODING] = encoding;
    }

    private synchronized CoderResult decodeArrays(ByteBuffer in, CharBuffer out) {
      loadPositions(cursor, in, out);
      int result =
          Encoding.decodeChunk(cursor, in.array(), in.arrayOffset() + in.limit(), out.array(),
                               out.arrayOffset() + out.limit(), Encoding.REPORT);
      storePositions(cursor, in, out);
      return getCoderResult(result);
    }
  }

  private final class Encoder extends CharsetEncoder {
    /** A character takes at most 4 bytes, and so does a byte-order mark. */
    private static final int MAX_UNIT_SIZE = 4;

    private final long[] cursor = {encoding, 0, 0};

    Encoder(float averageBytesPerChar, float maxBytesPerChar, byte[] replacement) {
      super(BuiltinCharset.this, averageBytesPerChar, maxBytesPerChar, replacement);
    }

    @Override
    public boolean isLegalReplacement(byte[] replacement) {
      long[] start = {encoding, 0, 0};
      Encoding.decodeChunk(start, replacement, replacement.length, new char[replacement.length],
                           replacement.length, Encoding.REPORT);
      return start[Encoding.INPUT_INDEX] == replacement.length;
    }

    @Override
    public boolean canEncode(char c) {
      return Encoding.encodeChunk(new long[] {encoding, 0, 0}, new char[] {c}, 1,
                                  new byte[2 * MAX_UNIT_SIZE], 2 * MAX_UNIT_SIZE,
                                  Encoding.REPORT) == Encoding.UNDERFLOW &&
          !Character.isSurrogate(c);
    }

    @Override
    protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
      if (in.hasArray() && out.hasArray())
        return encodeArrays(in, out);
      CharBuffer chars = CharBuffer.allocate(Math.min(in.remaining(), CHUNK_SIZE));
      ByteBuffer bytes = ByteBuffer.allocate((chars.capacity() + 1) * MAX_UNIT_SIZE);
      while (true) {
        int count = Math.min(in.remaining(), CHUNK_SIZE);
        boolean isLastChunk = count == in.remaining();
        in.get(in.position(), chars.array(), 0, count);
        CoderResult result =
            encodeArrays(chars.clear().limit(count),
                         bytes.clear().limit(Math.min(bytes.capacity(), out.remaining())));
        in.position(in.position() + chars.position());
        out.put(bytes.array(), 0, bytes.position());
        if (isLastChunk || !result.isUnderflow())
          return result;
      }
    }

    @Override
    protected synchronized void implReset() {
      cursor[Encoding.ENCODING] = encoding;
    }

    private synchronized CoderResult encodeArrays(CharBuffer in, ByteBuffer out) {
      loadPositions(cursor, in, out);
      int result =
          Encoding.encodeChunk(cursor, in.array(), in.arrayOffset() + in.limit(), out.array(),
                               out.arrayOffset() + out.limit(), Encoding.REPORT);
      storePositions(cursor, in, out);
      return getCoderResult(result);
    }
  }

  private static void loadPositions(long[] cursor, Buffer in, Buffer out) {
    cursor[Encoding.INPUT_INDEX] = in.arrayOffset() + in.position();
    cursor[Encoding.OUTPUT_INDEX] = out.arrayOffset() + out.position();
  }

  private static void storePositions(long[] cursor, Buffer in, Buffer out) {
    in.position((int)cursor[Encoding.INPUT_INDEX] - in.arrayOffset());
    out.position((int)cursor[Encoding.OUTPUT_INDEX] - out.arrayOffset());
  }
}
