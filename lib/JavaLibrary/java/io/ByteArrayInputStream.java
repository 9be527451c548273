package java.io;

import java.util.Arrays;
import mincc.Checks;

/** An input stream over an array. */
public class ByteArrayInputStream extends InputStream {
  protected byte[] buf;
  protected int pos;
  protected int mark;
  protected int count;

  public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

  public ByteArrayInputStream(byte[] bytes, int offset, int length) {
    buf = bytes;
    pos = mark = offset;
    count = Math.min(offset + length, bytes.length);
  }

  @Override
  public synchronized int read() {
    return pos < count ? buf[pos++] & 0xFF : -1;
  }

  @Override
  public synchronized int read(byte[] destination, int offset, int length) {
    Checks.checkSlice(offset, length, destination.length);
    if (pos >= count)
      return -1;
    int actualCount = Math.min(length, count - pos);
    System.arraycopy(buf, pos, destination, offset, actualCount);
    pos += actualCount;
    return actualCount;
  }

  @Override
  public int readNBytes(byte[] destination, int offset, int length) {
    return Math.max(read(destination, offset, length), 0);
  }

  @Override
  public synchronized byte[] readAllBytes() {
    byte[] remaining = Arrays.copyOfRange(buf, pos, count);
    pos = count;
    return remaining;
  }

  @Override
  public synchronized long transferTo(OutputStream out) throws IOException {
    int length = count - pos;
    if (length > 0)
      out.write(Arrays.copyOfRange(buf, pos, count), 0, length);
    pos = count;
    return length;
  }

  @Override
  public synchronized long skip(long length) {
    int actualCount = (int)Math.max(Math.min(length, count - pos), 0);
    pos += actualCount;
    return actualCount;
  }

  @Override
  public synchronized int available() {
    return count - pos;
  }

  @Override
  public boolean markSupported() {
    return true;
  }

  @Override
  public void mark(int readLimit) {
    mark = pos;
  }

  @Override
  public synchronized void reset() {
    pos = mark;
  }
}
