package java.io;

/** An output stream that buffers small writes. */
public class BufferedOutputStream extends FilterOutputStream {
  protected byte[] buf;
  protected int count;

  public BufferedOutputStream(OutputStream out) { this(out, Buffers.DEFAULT_SIZE); }

  public BufferedOutputStream(OutputStream out, int size) {
    super(out);
    buf = new byte[Buffers.checkSize(size)];
  }

  @Override
  public synchronized void write(int b) throws IOException {
    if (count == buf.length)
      drainBuffer();
    buf[count++] = (byte)b;
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    if (length > buf.length - count || length >= buf.length)
      drainBuffer();
    if (length >= buf.length) {
      out.write(bytes, offset, length);
    } else {
      System.arraycopy(bytes, offset, buf, count, length);
      count += length;
    }
  }

  @Override
  public synchronized void flush() throws IOException {
    flushBuffer();
    out.flush();
  }

  /** Appends a value for DataOutputStream. Returns false if it would fill the buffer. */
  final synchronized boolean tryPutBits(int byteCount, long bits) {
    if (buf.length - count <= byteCount)
      return false;
    DataFormat.putBits(buf, count, byteCount, bits);
    count += byteCount;
    return true;
  }

  /**
   * Empties the buffer before more bytes are written. A subclass may leave {@code count} invalid.
   */
  private void drainBuffer() throws IOException {
    if (count > 0 && count <= buf.length && out.$deferWrite(buf, count))
      count = 0;
    else
      flushBuffer();
  }

  private void flushBuffer() throws IOException {
    if (count > 0)
      out.write(buf, 0, count);
    count = 0;
  }
}
