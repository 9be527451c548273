package mincc;

/** Standard output or standard error, written through the runtime's buffers. */
public final class Console extends PrintTarget {
  public static final int OUTPUT = 1;
  public static final int ERROR = 2;

  private final int stream;
  private boolean closed;

  public Console(int stream) { this.stream = stream; }

  @Override
  public void write(char[] chars, int from, int count) {
    if (isOpen())
      putChars(stream, chars, from, count);
  }

  @Override
  public void writeChar(char c) {
    if (isOpen())
      putChar(stream, c);
  }

  @Override
  public void writeByte(int b) {
    writeBytes(new byte[] {(byte)b}, 0, 1);
  }

  @Override
  public void writeBytes(byte[] bytes, int from, int count) {
    Checks.checkSlice(from, count, bytes.length);
    if (isOpen())
      putBytes(stream, bytes, from, count);
  }

  @Override
  public void flush() {
    if (isOpen())
      flushOutput();
  }

  @Override
  public void close() {
    flushOutput();
    closed = true;
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

  private boolean isOpen() {
    if (closed)
      failed = true;
    return !closed;
  }

  @Symbol("mincc_java_put_chars")
  private static native void putChars(int stream, char[] chars, int from, int count);
  @Symbol("mincc_java_put_char") private static native void putChar(int stream, char c);
  @Symbol("mincc_java_put_bytes")
  private static native void putBytes(int stream, byte[] bytes, int from, int count);
  @Symbol("mincc_java_flush") private static native void flushOutput();
}
