package java.io;

import java.nio.CharBuffer;
import mincc.Checks;

/** A reader over an array. */
public class CharArrayReader extends Reader {
  protected char[] buf;
  protected int pos;
  protected int markedPos;
  protected int count;

  public CharArrayReader(char[] chars) { this(chars, 0, chars.length); }

  public CharArrayReader(char[] chars, int offset, int length) {
    if (offset < 0 || offset > chars.length || length < 0 || offset + length < 0)
      throw new IllegalArgumentException();
    buf = chars;
    pos = markedPos = offset;
    count = Math.min(offset + length, chars.length);
  }

  @Override
  public int read() throws IOException {
    synchronized (getMonitor()) { return getRemainingCount() > 0 ? buf[pos++] : -1; }
  }

  @Override
  public int read(char[] destination, int offset, int length) throws IOException {
    synchronized (getMonitor()) {
      int actualCount = Math.min(length, getRemainingCount());
      Checks.checkSlice(offset, length, destination.length);
      if (actualCount <= 0)
        return length == 0 ? 0 : -1;
      System.arraycopy(buf, pos, destination, offset, actualCount);
      pos += actualCount;
      return actualCount;
    }
  }

  @Override
  public int read(CharBuffer destination) throws IOException {
    if (getRemainingCount() <= 0)
      return -1;
    int actualCount = Math.min(destination.remaining(), getRemainingCount());
    destination.put(buf, pos, actualCount);
    pos += actualCount;
    return actualCount;
  }

  @Override
  public long skip(long length) throws IOException {
    synchronized (getMonitor()) {
      int actualCount = (int)Math.max(Math.min(length, getRemainingCount()), 0);
      pos += actualCount;
      return actualCount;
    }
  }

  @Override
  public boolean ready() throws IOException {
    synchronized (getMonitor()) { return getRemainingCount() > 0; }
  }

  @Override
  public boolean markSupported() {
    return true;
  }

  @Override
  public void mark(int readLimit) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(buf != null);
      markedPos = pos;
    }
  }

  @Override
  public void reset() throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(buf != null);
      pos = markedPos;
    }
  }

  @Override
  public void close() {
    synchronized (getMonitor()) { buf = null; }
  }

  private int getRemainingCount() throws IOException {
    Buffers.checkOpen(buf != null);
    return count - pos;
  }
}
