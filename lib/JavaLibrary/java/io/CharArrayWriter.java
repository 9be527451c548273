package java.io;

import java.util.Arrays;
import mincc.Capacity;
import mincc.Checks;

/** A writer into a growing array. */
public class CharArrayWriter extends Writer {
  protected char[] buf;
  protected int count;

  public CharArrayWriter() { this(32); }

  public CharArrayWriter(int size) {
    if (size < 0)
      throw new IllegalArgumentException("Negative initial size: " + size);
    buf = new char[size];
  }

  @Override
  public void write(int c) {
    synchronized (getMonitor()) {
      reserve(1);
      buf[count++] = (char)c;
    }
  }

  @Override
  public void write(char[] chars, int offset, int length) {
    synchronized (getMonitor()) {
      Checks.checkSlice(offset, length, chars.length);
      reserve(length);
      System.arraycopy(chars, offset, buf, count, length);
      count += length;
    }
  }

  @Override
  public void write(String text, int offset, int length) {
    synchronized (getMonitor()) {
      Checks.checkStringRange(offset, offset + length, text.length());
      reserve(length);
      text.getChars(offset, offset + length, buf, count);
      count += length;
    }
  }

  @Override
  public CharArrayWriter append(CharSequence text) {
    String string = String.valueOf(text);
    write(string, 0, string.length());
    return this;
  }

  @Override
  public CharArrayWriter append(CharSequence text, int begin, int end) {
    return append((text == null ? "null" : text).subSequence(begin, end));
  }

  @Override
  public CharArrayWriter append(char c) {
    write(c);
    return this;
  }

  public void writeTo(Writer out) throws IOException {
    synchronized (getMonitor()) { out.write(buf, 0, count); }
  }

  public void reset() {
    synchronized (getMonitor()) { count = 0; }
  }

  public int size() { return count; }

  public char[] toCharArray() {
    synchronized (getMonitor()) { return Arrays.copyOf(buf, count); }
  }

  @Override
  public String toString() {
    synchronized (getMonitor()) { return new String(buf, 0, count); }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  private void reserve(int additionalCount) {
    if (additionalCount > buf.length - count)
      buf = Arrays.copyOf(buf, Capacity.choose((long)count + additionalCount, 2L * buf.length));
  }
}
