package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import mincc.Coder;
import mincc.Internal;

/** Converts characters to bytes in a charset. */
public abstract class CharsetEncoder {
  private final Operation operation = new Operation();
  private final Charset charset;
  private final float averageBytesPerChar;
  private final float maxBytesPerChar;
  private byte[] replacement;

  protected CharsetEncoder(Charset charset, float averageBytesPerChar, float maxBytesPerChar) {
    this(charset, averageBytesPerChar, maxBytesPerChar, new byte[] {'?'});
  }

  protected CharsetEncoder(Charset charset, float averageBytesPerChar, float maxBytesPerChar,
                           byte[] replacement) {
    CodingOperation.checkRatios("averageBytesPerChar", averageBytesPerChar, "maxBytesPerChar",
                                maxBytesPerChar);
    this.charset = charset;
    this.averageBytesPerChar = averageBytesPerChar;
    this.maxBytesPerChar = maxBytesPerChar;
    replaceWith(replacement);
  }

  public final byte[] replacement() { return replacement.clone(); }

  public final CharsetEncoder replaceWith(byte[] replacement) {
    if (replacement == null)
      throw new IllegalArgumentException("Null replacement");
    CodingOperation.checkReplacementLength(replacement.length, maxBytesPerChar);
    if (!isLegalReplacement(replacement))
      throw new IllegalArgumentException("Illegal replacement");
    this.replacement = replacement.clone();
    implReplaceWith(this.replacement);
    return this;
  }

  public boolean isLegalReplacement(byte[] replacement) {
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer out = CharBuffer.allocate((int)(replacement.length * decoder.maxCharsPerByte()));
    return !decoder.decode(ByteBuffer.wrap(replacement), out, true).isError();
  }

  public final Charset charset() { return charset; }

  public final float averageBytesPerChar() { return averageBytesPerChar; }

  public final float maxBytesPerChar() { return maxBytesPerChar; }

  public CodingErrorAction malformedInputAction() { return operation.malformedInputAction; }

  public final CharsetEncoder onMalformedInput(CodingErrorAction action) {
    operation.malformedInputAction = CodingOperation.checkAction(action);
    implOnMalformedInput(action);
    return this;
  }

  public CodingErrorAction unmappableCharacterAction() {
    return operation.unmappableCharacterAction;
  }

  public final CharsetEncoder onUnmappableCharacter(CodingErrorAction action) {
    operation.unmappableCharacterAction = CodingOperation.checkAction(action);
    implOnUnmappableCharacter(action);
    return this;
  }

  public final CoderResult encode(CharBuffer in, ByteBuffer out, boolean endOfInput) {
    return operation.convert(in, out, endOfInput);
  }

  public final ByteBuffer encode(CharBuffer in) throws CharacterCodingException {
    return operation.convertAll(in, averageBytesPerChar);
  }

  public final CoderResult flush(ByteBuffer out) { return operation.flush(out); }

  public final CharsetEncoder reset() {
    operation.reset();
    return this;
  }

  public boolean canEncode(char c) { return canEncode(String.valueOf(c)); }

  public boolean canEncode(CharSequence text) {
    CharBuffer in = CharBuffer.wrap(text.toString());
    operation.checkIdle();
    CodingErrorAction malformedAction = malformedInputAction();
    CodingErrorAction unmappableAction = unmappableCharacterAction();
    try {
      onMalformedInput(CodingErrorAction.REPORT).onUnmappableCharacter(CodingErrorAction.REPORT);
      encode(in);
      return true;
    } catch (CharacterCodingException failure) {
      return false;
    } finally {
      onMalformedInput(malformedAction).onUnmappableCharacter(unmappableAction).reset();
    }
  }

  protected void implReplaceWith(byte[] replacement) {}

  protected abstract CoderResult encodeLoop(CharBuffer in, ByteBuffer out);

  protected void implOnMalformedInput(CodingErrorAction action) {}

  protected void implOnUnmappableCharacter(CodingErrorAction action) {}

  protected CoderResult implFlush(ByteBuffer out) { return CoderResult.UNDERFLOW; }

  protected void implReset() {}

  /** Returns an adapter for a writer. */
  @Internal
  public final Coder<char[], byte[]> getCoder() {
    return new Coder<>() {
      @Override
      public boolean convert(char[] input, int inputEnd, byte[] output, int outputEnd,
                             boolean endOfInput) throws CharacterCodingException {
        return operation.convertChunk(this, CharBuffer.wrap(input, 0, inputEnd),
                                      ByteBuffer.wrap(output, 0, outputEnd), endOfInput);
      }
    };
  }

  private final class Operation extends CodingOperation<CharBuffer, ByteBuffer> {
    @Override
    CoderResult convertValidInput(CharBuffer in, ByteBuffer out) {
      return encodeLoop(in, out);
    }

    @Override
    boolean putReplacement(ByteBuffer out) {
      if (out.remaining() < replacement.length)
        return false;
      out.put(replacement);
      return true;
    }

    @Override
    CoderResult flushSubclass(ByteBuffer out) {
      return implFlush(out);
    }

    @Override
    void resetSubclass() {
      implReset();
    }

    @Override
    ByteBuffer reallocateOutput(ByteBuffer old, int capacity) {
      ByteBuffer buffer = ByteBuffer.allocate(capacity);
      return old == null ? buffer : buffer.put(old.array(), 0, old.position());
    }
  }
}
