package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import mincc.Coder;
import mincc.Internal;

/** Converts bytes in a charset to characters. */
public abstract class CharsetDecoder {
  private final Operation operation = new Operation();
  private final Charset charset;
  private final float averageCharsPerByte;
  private final float maxCharsPerByte;
  private String replacement;

  protected CharsetDecoder(Charset charset, float averageCharsPerByte, float maxCharsPerByte) {
    CodingOperation.checkRatios("averageCharsPerByte", averageCharsPerByte, "maxCharsPerByte",
                                maxCharsPerByte);
    this.charset = charset;
    this.averageCharsPerByte = averageCharsPerByte;
    this.maxCharsPerByte = maxCharsPerByte;
    replaceWith("\uFFFD");
  }

  public final String replacement() { return replacement; }

  public final CharsetDecoder replaceWith(String replacement) {
    if (replacement == null)
      throw new IllegalArgumentException("Null replacement");
    CodingOperation.checkReplacementLength(replacement.length(), maxCharsPerByte);
    this.replacement = replacement;
    implReplaceWith(replacement);
    return this;
  }

  public final Charset charset() { return charset; }

  public final float averageCharsPerByte() { return averageCharsPerByte; }

  public final float maxCharsPerByte() { return maxCharsPerByte; }

  public CodingErrorAction malformedInputAction() { return operation.malformedInputAction; }

  public final CharsetDecoder onMalformedInput(CodingErrorAction action) {
    operation.malformedInputAction = CodingOperation.checkAction(action);
    implOnMalformedInput(action);
    return this;
  }

  public CodingErrorAction unmappableCharacterAction() {
    return operation.unmappableCharacterAction;
  }

  public final CharsetDecoder onUnmappableCharacter(CodingErrorAction action) {
    operation.unmappableCharacterAction = CodingOperation.checkAction(action);
    implOnUnmappableCharacter(action);
    return this;
  }

  public final CoderResult decode(ByteBuffer in, CharBuffer out, boolean endOfInput) {
    return operation.convert(in, out, endOfInput);
  }

  public final CharBuffer decode(ByteBuffer in) throws CharacterCodingException {
    return operation.convertAll(in, averageCharsPerByte);
  }

  public final CoderResult flush(CharBuffer out) { return operation.flush(out); }

  public final CharsetDecoder reset() {
    operation.reset();
    return this;
  }

  public boolean isAutoDetecting() { return false; }

  public boolean isCharsetDetected() { throw new UnsupportedOperationException(); }

  public Charset detectedCharset() { throw new UnsupportedOperationException(); }

  protected void implReplaceWith(String replacement) {}

  protected abstract CoderResult decodeLoop(ByteBuffer in, CharBuffer out);

  protected void implOnMalformedInput(CodingErrorAction action) {}

  protected void implOnUnmappableCharacter(CodingErrorAction action) {}

  protected CoderResult implFlush(CharBuffer out) { return CoderResult.UNDERFLOW; }

  protected void implReset() {}

  /** Returns an adapter for a reader. */
  @Internal
  public final Coder<byte[], char[]> getCoder() {
    return new Coder<>() {
      @Override
      public boolean convert(byte[] input, int inputEnd, char[] output, int outputEnd,
                             boolean endOfInput) throws CharacterCodingException {
        return operation.convertChunk(this, ByteBuffer.wrap(input, 0, inputEnd),
                                      CharBuffer.wrap(output, 0, outputEnd), endOfInput);
      }
    };
  }

  private final class Operation extends CodingOperation<ByteBuffer, CharBuffer> {
    @Override
    CoderResult convertValidInput(ByteBuffer in, CharBuffer out) {
      return decodeLoop(in, out);
    }

    @Override
    boolean putReplacement(CharBuffer out) {
      if (out.remaining() < replacement.length())
        return false;
      out.put(replacement);
      return true;
    }

    @Override
    CoderResult flushSubclass(CharBuffer out) {
      return implFlush(out);
    }

    @Override
    void resetSubclass() {
      implReset();
    }

    @Override
    CharBuffer reallocateOutput(CharBuffer old, int capacity) {
      CharBuffer buffer = CharBuffer.allocate(capacity);
      return old == null ? buffer : buffer.put(old.array(), 0, old.position());
    }
  }
}
