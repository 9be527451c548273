package java.io;

import mincc.Atomic;

/** An output stream that delegates to another. */
public class FilterOutputStream extends OutputStream {
  protected OutputStream out;
  private boolean closed;

  public FilterOutputStream(OutputStream out) { this.out = out; }

  @Override
  public void write(int b) throws IOException {
    out.write(b);
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    if (Atomic.getAndSet(closed, true))
      return;
    try {
      flush();
    } catch (Throwable flushFailure) {
      closeAfter(flushFailure);
      throw flushFailure;
    }
    out.close();
  }

  /**
   * If closing fails too, its exception suppresses {@code flushFailure}: the reverse of
   * try-with-resources.
   */
  private void closeAfter(Throwable flushFailure) throws IOException {
    try {
      out.close();
    } catch (Throwable closeFailure) {
      if (closeFailure != flushFailure)
        closeFailure.addSuppressed(flushFailure);
      throw closeFailure;
    }
  }
}
