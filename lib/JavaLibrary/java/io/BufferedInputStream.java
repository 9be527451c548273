package java.io;

import java.util.Arrays;
import mincc.Atomic;
import mincc.Capacity;
import mincc.OutOfLine;

/** An input stream that buffers its source. */
public class BufferedInputStream extends FilterInputStream {
  protected byte[] buf;
  protected int count;
  protected int pos;
  protected int markpos = -1;
  protected int marklimit;

  public BufferedInputStream(InputStream in) { this(in, Buffers.DEFAULT_SIZE); }

  public BufferedInputStream(InputStream in, int size) {
    super(in);
    buf = new byte[Buffers.checkSize(size)];
  }

  @Override
  public synchronized int read() throws IOException {
    return pos < count || fill() ? getBuffer()[pos++] & 0xFF : -1;
  }

  @Override
  public synchronized int read(byte[] destination, int offset, int length) throws IOException {
    Buffers.checkOpen(buf != null);
    if (length > 0 && length <= count - pos && offset >= 0 && length <= destination.length - offset)
      return copyBuffered(destination, offset, length);
    return readRepeatedly(destination, offset, length);
  }

  @Override
  public synchronized long skip(long length) throws IOException {
    Buffers.checkOpen(buf != null);
    if (length <= 0)
      return 0;
    if (pos >= count && markpos < 0)
      return getSource().skip(length);
    if (pos >= count && !fill())
      return 0;
    int chunkSize = (int)Math.min(length, count - pos);
    pos += chunkSize;
    return chunkSize;
  }

  @Override
  public synchronized int available() throws IOException {
    return Buffers.addSaturating(count - pos, getSource().available());
  }

  @Override
  public boolean markSupported() {
    return true;
  }

  @Override
  public synchronized void mark(int readLimit) {
    marklimit = readLimit;
    markpos = pos;
  }

  @Override
  public synchronized void reset() throws IOException {
    Buffers.checkOpen(buf != null);
    if (markpos < 0)
      throw new IOException("Resetting to invalid mark");
    pos = markpos;
  }

  @Override
  public void close() throws IOException {
    InputStream source = Atomic.getAndSet(in, null);
    buf = null;
    if (source != null)
      source.close();
  }

  // These two read their field once, because close does not wait for a blocked read.

  private InputStream getSource() throws IOException {
    InputStream source = in;
    Buffers.checkOpen(source != null);
    return source;
  }

  private byte[] getBuffer() throws IOException {
    byte[] buffer = buf;
    Buffers.checkOpen(buffer != null);
    return buffer;
  }

  /** Blocks only for the first byte. */
  @OutOfLine
  private int readRepeatedly(byte[] destination, int offset, int length) throws IOException {
    Buffers.checkSlice(offset, length, destination.length);
    int totalCount = 0;
    while (totalCount < length &&
           (totalCount == 0 || in instanceof InputStream source && source.available() > 0)) {
      int chunkSize = readOnce(destination, offset + totalCount, length - totalCount);
      if (chunkSize <= 0)
        return totalCount == 0 ? chunkSize : totalCount;
      totalCount += chunkSize;
    }
    return totalCount;
  }

  /** Reads from the source at most once. A request as large as the buffer bypasses it. */
  private int readOnce(byte[] destination, int offset, int length) throws IOException {
    if (pos >= count && length >= getBuffer().length && markpos < 0)
      return getSource().read(destination, offset, length);
    if (pos >= count && !fill())
      return -1;
    return copyBuffered(destination, offset, Math.min(length, count - pos));
  }

  private int copyBuffered(byte[] destination, int offset, int length) throws IOException {
    System.arraycopy(getBuffer(), pos, destination, offset, length);
    pos += length;
    return length;
  }

  /** Reads more bytes, and keeps those after a valid mark. Returns false if there are none. */
  @OutOfLine
  private boolean fill() throws IOException {
    byte[] buffer = getBuffer();
    if (markpos > 0 && pos >= buffer.length) {
      System.arraycopy(buffer, markpos, buffer, 0, pos - markpos);
      pos -= markpos;
      markpos = 0;
    } else if (markpos == 0 && pos >= buffer.length) {
      if (buffer.length >= marklimit)
        markpos = -1;
      else
        buf = buffer =
            Arrays.copyOf(buffer, Math.min(Capacity.choose(pos + 1L, 2L * pos), marklimit));
    }
    if (markpos < 0)
      pos = 0;
    count = pos;
    int readCount = getSource().read(buffer, pos, buffer.length - pos);
    count += Math.max(readCount, 0);
    return readCount > 0;
  }
}
