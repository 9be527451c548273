package java.io;

import mincc.Checks;

/** A reader that characters can be returned to. */
public class PushbackReader extends FilterReader {
  /** The characters from position to the end are read first. Null once the reader is closed. */
  private char[] buffer;
  private int position;

  public PushbackReader(Reader in) { this(in, 1); }

  public PushbackReader(Reader in, int size) {
    super(in);
    if (size <= 0)
      throw new IllegalArgumentException("size <= 0");
    buffer = new char[size];
    position = size;
  }

  @Override
  public int read() throws IOException {
    synchronized (getMonitor()) { return getPushedCount() > 0 ? buffer[position++] : in.read(); }
  }

  @Override
  public int read(char[] destination, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      int pushedCount = Math.min(count, getPushedCount());
      Checks.checkSlice(offset, count, destination.length);
      System.arraycopy(buffer, position, destination, offset, pushedCount);
      position += pushedCount;
      if (pushedCount == count)
        return count;
      int readCount = in.read(destination, offset + pushedCount, count - pushedCount);
      return readCount != -1 ? pushedCount + readCount : pushedCount > 0 ? pushedCount : -1;
    }
  }

  public void unread(int c) throws IOException {
    synchronized (getMonitor()) {
      checkCapacity(1);
      buffer[--position] = (char)c;
    }
  }

  public void unread(char[] chars) throws IOException { unread(chars, 0, chars.length); }

  public void unread(char[] chars, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      checkCapacity(count);
      System.arraycopy(chars, offset, buffer, position - count, count);
      position -= count;
    }
  }

  @Override
  public boolean ready() throws IOException {
    synchronized (getMonitor()) { return getPushedCount() > 0 || in.ready(); }
  }

  @Override
  public long skip(long count) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkSkipCount(count);
      int pushedCount = (int)Math.min(count, getPushedCount());
      position += pushedCount;
      return count > pushedCount ? pushedCount + in.skip(count - pushedCount) : pushedCount;
    }
  }

  @Override
  public boolean markSupported() {
    return false;
  }

  @Override
  public void mark(int readLimit) throws IOException {
    throw new IOException("mark/reset not supported");
  }

  @Override
  public void reset() throws IOException {
    throw new IOException("mark/reset not supported");
  }

  @Override
  public void close() throws IOException {
    synchronized (getMonitor()) {
      in.close();
      buffer = null;
    }
  }

  private int getPushedCount() throws IOException {
    Buffers.checkOpen(buffer != null);
    return buffer.length - position;
  }

  private void checkCapacity(int count) throws IOException {
    Buffers.checkOpen(buffer != null);
    if (count > position)
      throw new IOException("Pushback buffer overflow");
  }
}
