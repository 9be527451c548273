package mincc;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;

/** System.in, read through the runtime's buffer. */
public final class StandardInput extends InputStream {
  private volatile boolean closed;
  /** Null until the first mark. From then on, every read goes through it. */
  private volatile InputStream markable;

  @Override
  public int read() throws IOException {
    checkOpen();
    return markable != null ? markable.read() : getByte();
  }

  @Override
  public int read(byte[] destination, int from, int count) throws IOException {
    checkOpen();
    Checks.checkSlice(from, count, destination.length);
    if (markable != null)
      return markable.read(destination, from, count);
    return count == 0 ? 0 : getBytes(destination, from, count);
  }

  @Override
  public int available() throws IOException {
    checkOpen();
    return markable != null ? markable.available() : availableBytes();
  }

  @Override
  public boolean markSupported() {
    return true;
  }

  @Override
  public synchronized void mark(int readLimit) {
    if (markable == null)
      markable = new BufferedInputStream(new StandardInput());
    markable.mark(readLimit);
  }

  @Override
  public void reset() throws IOException {
    checkOpen();
    if (markable == null)
      throw new IOException("Resetting to invalid mark");
    markable.reset();
  }

  @Override
  public void close() {
    closed = true;
  }

  private void checkOpen() throws IOException {
    if (closed)
      throw new IOException("Stream closed");
  }

  @Symbol("mincc_java_get_byte") private static native int getByte();
  @Symbol("mincc_java_get_bytes")
  private static native int getBytes(byte[] destination, int from, int count);
  @Symbol("mincc_java_available_bytes") private static native int availableBytes();
}
