package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;
import mincc.Capacity;
import mincc.Checks;

/** An output stream into a growing array. */
public class ByteArrayOutputStream extends OutputStream {
  protected byte[] buf;
  protected int count;

  public ByteArrayOutputStream() { this(32); }

  public ByteArrayOutputStream(int size) {
    if (size < 0)
      throw new IllegalArgumentException("Negative initial size: " + size);
    buf = new byte[size];
  }

  @Override
  public synchronized void write(int b) {
    reserve(1);
    buf[count++] = (byte)b;
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    Checks.checkSlice(offset, length, bytes.length);
    reserve(length);
    System.arraycopy(bytes, offset, buf, count, length);
    count += length;
  }

  public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

  public synchronized void writeTo(OutputStream out) throws IOException {
    out.write(buf, 0, count);
  }

  public synchronized void reset() { count = 0; }

  public synchronized int size() { return count; }

  public synchronized byte[] toByteArray() { return Arrays.copyOf(buf, count); }

  @Override
  public synchronized String toString() {
    return new String(buf, 0, count);
  }

  public synchronized String toString(String charsetName) throws UnsupportedEncodingException {
    return new String(buf, 0, count, charsetName);
  }

  public synchronized String toString(Charset charset) {
    return new String(buf, 0, count, charset);
  }

  @Deprecated
  public synchronized String toString(int highByte) {
    char[] chars = new char[count];
    for (int i = 0; i < count; i++)
      chars[i] = (char)(highByte << 8 | buf[i] & 0xFF);
    return String.wrapArray(chars);
  }

  private void reserve(int additionalCount) {
    if (additionalCount > buf.length - count)
      buf = Arrays.copyOf(buf, Capacity.choose((long)count + additionalCount, 2L * buf.length));
  }
}
