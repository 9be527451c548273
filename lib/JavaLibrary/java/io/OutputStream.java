package java.io;

import mincc.Checks;
import mincc.Internal;

/** A destination for bytes. */
public abstract class OutputStream implements Closeable, Flushable {
  public OutputStream() {}

  public static OutputStream nullOutputStream() { return new NullOutputStream(); }

  public abstract void write(int b) throws IOException;

  public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }

  public void write(byte[] bytes, int offset, int count) throws IOException {
    Checks.checkSlice(offset, count, bytes.length);
    for (int i = 0; i < count; i++)
      write(bytes[offset + i]);
  }

  /**
   * Offers the first {@code count} bytes of a full buffer, which another write will follow before
   * any flush. Returns false if the caller has to write them.
   */
  @Internal
  public boolean $deferWrite(byte[] bytes, int count) throws IOException {
    return false;
  }

  @Override
  public void flush() throws IOException {}

  @Override
  public void close() throws IOException {}

  private static final class NullOutputStream extends OutputStream {
    private boolean closed;

    @Override
    public void write(int b) throws IOException {
      Buffers.checkOpen(!closed);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
      Checks.checkSlice(offset, count, bytes.length);
      Buffers.checkOpen(!closed);
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}
