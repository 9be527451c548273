package java.io;

/** An input stream over the low bytes of a string's characters. */
@Deprecated
public class StringBufferInputStream extends InputStream {
  protected String buffer;
  protected int pos;
  protected int count;

  public StringBufferInputStream(String text) {
    buffer = text;
    count = text.length();
  }

  @Override
  public synchronized int read() {
    return pos < count ? buffer.charAt(pos++) & 0xFF : -1;
  }

  @Override
  public synchronized int read(byte[] destination, int offset, int length) {
    Buffers.checkSlice(offset, length, destination.length);
    if (pos >= count)
      return -1;
    int actualCount = Math.min(length, count - pos);
    for (int i = 0; i < actualCount; i++)
      destination[offset + i] = (byte)buffer.charAt(pos++);
    return actualCount;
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
  public synchronized void reset() {
    pos = 0;
  }
}
