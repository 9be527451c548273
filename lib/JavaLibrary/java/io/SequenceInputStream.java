package java.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import mincc.Checks;

/** The concatenation of input streams. It closes each one at its end. */
public class SequenceInputStream extends InputStream {
  private final Enumeration<? extends InputStream> remaining;
  /** Null after the last stream. */
  private InputStream current;

  public SequenceInputStream(Enumeration<? extends InputStream> streams) {
    remaining = streams;
    selectNext();
  }

  public SequenceInputStream(InputStream first, InputStream second) {
    this(Collections.enumeration(Arrays.asList(first, second)));
  }

  @Override
  public int read() throws IOException {
    for (; current != null; closeCurrent()) {
      int b = current.read();
      if (b != -1)
        return b;
    }
    return -1;
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    if (current == null)
      return -1;
    Checks.checkSlice(offset, count, destination.length);
    if (count == 0)
      return 0;
    for (; current != null; closeCurrent()) {
      int readCount = current.read(destination, offset, count);
      if (readCount > 0)
        return readCount;
    }
    return -1;
  }

  @Override
  public int available() throws IOException {
    return current == null ? 0 : current.available();
  }

  @Override
  public void close() throws IOException {
    IOException firstFailure = null;
    for (; current != null; selectNext())
      firstFailure = Buffers.closeAndCollectFailure(current, firstFailure);
    if (firstFailure != null)
      throw firstFailure;
  }

  private void closeCurrent() throws IOException {
    current.close();
    selectNext();
  }

  private void selectNext() {
    current = remaining.hasMoreElements() ? Checks.requireNonNull(remaining.nextElement()) : null;
  }
}
