package java.io;

import mincc.Coder;
import mincc.OutOfLine;

/** Encodes text into a buffer for a stream. The chunks of the text may split a surrogate pair. */
final class Encoder {
  private static final int INITIAL_BUFFER_SIZE = 512;

  private final OutputStream out;
  private final Coder<char[], byte[]> coder;
  private byte[] buffer = new byte[INITIAL_BUFFER_SIZE];
  /** The unconsumed end of the previous chunk, such as a high surrogate, and one more character. */
  private final char[] pending = new char[2];
  private int pendingCount;

  Encoder(OutputStream out, Coder<char[], byte[]> coder) {
    this.out = out;
    this.coder = coder;
  }

  @OutOfLine
  void write(char[] chars, int from, int to) throws IOException {
    // The buffer size determines how much unflushed output is lost at exit, so the buffer grows as
    // the JDK's does.
    int capacity = (int)Math.min(3L * (to - from), Buffers.DEFAULT_SIZE);
    if (capacity > buffer.length) {
      flushBuffer();
      buffer = new byte[capacity];
    }
    while (pendingCount > 0 && from < to) {
      pending[1] = chars[from++];
      encode(pending, 0, 2, false);
    }
    if (from < to)
      encode(chars, from, to, false);
  }

  /** Encodes any pending character, and flushes the buffer. */
  void finish() throws IOException {
    encode(pending, 0, pendingCount, true);
    flushBuffer();
  }

  @OutOfLine
  void flushBuffer() throws IOException {
    int count = coder.outputIndex;
    coder.outputIndex = 0;
    if (count > 0)
      out.write(buffer, 0, count);
  }

  @OutOfLine
  private void encode(char[] chars, int from, int to, boolean endOfInput) throws IOException {
    pendingCount = 0;
    coder.inputIndex = from;
    while (coder.convert(chars, to, buffer, buffer.length, endOfInput)) {
      // The stream may write to this encoder again.
      int index = coder.inputIndex;
      if (out.$deferWrite(buffer, coder.outputIndex))
        coder.outputIndex = 0;
      else
        flushBuffer();
      coder.inputIndex = index;
    }
    if (coder.inputIndex < to) {
      pending[0] = chars[coder.inputIndex];
      pendingCount = 1;
    }
  }
}
