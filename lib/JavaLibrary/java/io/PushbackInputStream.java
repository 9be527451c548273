package java.io;

import mincc.Checks;

/** An input stream that bytes can be returned to. They are at the end of {@code buf}. */
public class PushbackInputStream extends FilterInputStream {
  protected byte[] buf;
  protected int pos;

  public PushbackInputStream(InputStream in) { this(in, 1); }

  public PushbackInputStream(InputStream in, int size) {
    super(in);
    if (size <= 0)
      throw new IllegalArgumentException("size <= 0");
    buf = new byte[size];
    pos = size;
  }

  @Override
  public int read() throws IOException {
    return getPushedCount() > 0 ? buf[pos++] & 0xFF : in.read();
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    int pushedCount = Math.min(count, getPushedCount());
    Checks.checkSlice(offset, count, destination.length);
    System.arraycopy(buf, pos, destination, offset, pushedCount);
    pos += pushedCount;
    if (pushedCount == count)
      return count;
    int readCount = in.read(destination, offset + pushedCount, count - pushedCount);
    return readCount != -1 ? pushedCount + readCount : pushedCount > 0 ? pushedCount : -1;
  }

  public void unread(int b) throws IOException {
    checkCapacity(1);
    buf[--pos] = (byte)b;
  }

  public void unread(byte[] bytes) throws IOException { unread(bytes, 0, bytes.length); }

  public void unread(byte[] bytes, int offset, int count) throws IOException {
    checkCapacity(count);
    System.arraycopy(bytes, offset, buf, pos - count, count);
    pos -= count;
  }

  @Override
  public int available() throws IOException {
    return Buffers.addSaturating(getPushedCount(), in.available());
  }

  @Override
  public long skip(long count) throws IOException {
    int pushedCount = (int)Math.min(Math.max(count, 0), getPushedCount());
    pos += pushedCount;
    return count > pushedCount ? pushedCount + in.skip(count - pushedCount) : pushedCount;
  }

  @Override
  public boolean markSupported() {
    return false;
  }

  @Override
  public void mark(int readLimit) {}

  @Override
  public void reset() throws IOException {
    throw new IOException("mark/reset not supported");
  }

  @Override
  public long transferTo(OutputStream out) throws IOException {
    Buffers.checkNotNull(out, "out");
    Buffers.checkOpen(in != null);
    return super.transferTo(out);
  }

  @Override
  public synchronized void close() throws IOException {
    if (in == null)
      return;
    in.close();
    in = null;
    buf = null;
  }

  private int getPushedCount() throws IOException {
    Buffers.checkOpen(in != null);
    return buf.length - pos;
  }

  private void checkCapacity(int count) throws IOException {
    Buffers.checkOpen(in != null);
    if (count > pos)
      throw new IOException("Push back buffer is full");
  }
}
