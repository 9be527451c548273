package mincc;

import java.nio.charset.CharacterCodingException;

/**
 * Converts a stream in chunks, from arrays of type I to arrays of type O. Readers and writers use
 * it instead of CharsetDecoder and CharsetEncoder, so that most programs compile no NIO buffers.
 */
public abstract class Coder<I, O> {
  /** The next elements to consume and to produce, which {@link #convert} advances. */
  public int inputIndex, outputIndex;

  /** Returns true if it stopped because the output is full. */
  public abstract boolean convert(I input, int inputEnd, O output, int outputEnd,
                                  boolean endOfInput) throws CharacterCodingException;

  /** Returns a decoder that throws for invalid input if {@code strict}, and else replaces it. */
  public static Coder<byte[], char[]> createDecoder(long encoding, boolean strict) {
    return new NativeCoder<>(encoding, strict) {
      @Override
      int convertChunk(long[] cursor, byte[] input, int inputEnd, char[] output, int outputEnd,
                       int mode) {
        return Encoding.decodeChunk(cursor, input, inputEnd, output, outputEnd, mode);
      }
    };
  }

  /** Returns an encoder that throws for invalid input if {@code strict}, and else replaces it. */
  public static Coder<char[], byte[]> createEncoder(long encoding, boolean strict) {
    return new NativeCoder<>(encoding, strict) {
      @Override
      int convertChunk(long[] cursor, char[] input, int inputEnd, byte[] output, int outputEnd,
                       int mode) {
        return Encoding.encodeChunk(cursor, input, inputEnd, output, outputEnd, mode);
      }
    };
  }

  private abstract static class NativeCoder<I, O> extends Coder<I, O> {
    private final long[] cursor;
    private final boolean strict;

    NativeCoder(long encoding, boolean strict) {
      cursor = new long[] {encoding, 0, 0};
      this.strict = strict;
    }

    abstract int convertChunk(long[] cursor, I input, int inputEnd, O output, int outputEnd,
                              int mode);

    @Override
    public boolean convert(I input, int inputEnd, O output, int outputEnd, boolean endOfInput)
        throws CharacterCodingException {
      cursor[Encoding.INPUT_INDEX] = inputIndex;
      cursor[Encoding.OUTPUT_INDEX] = outputIndex;
      int result = convertChunk(cursor, input, inputEnd, output, outputEnd,
                                strict       ? Encoding.REPORT
                                : endOfInput ? Encoding.REPLACE_TO_END
                                             : Encoding.REPLACE);
      inputIndex = (int)cursor[Encoding.INPUT_INDEX];
      outputIndex = (int)cursor[Encoding.OUTPUT_INDEX];
      if (result > Encoding.OVERFLOW ||
          result == Encoding.UNDERFLOW && endOfInput && inputIndex < inputEnd)
        Encoding.throwCodingException(result, inputEnd - inputIndex);
      return result == Encoding.OVERFLOW;
    }
  }
}
