package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;

/** Adapts a Readable to a Reader, for Scanner. */
final class ReadableReader extends Reader {
  private final Readable source;
  private final CharBuffer pending = CharBuffer.allocate(1024).flip();

  ReadableReader(Readable source) { this.source = source; }

  @Override
  public int read(char[] destination, int offset, int count) throws IOException {
    // A source may add characters in the very call that reports the end, or miscount them.
    while (!pending.hasRemaining()) {
      boolean ended = source.read(pending.clear()) < 0;
      if (!pending.flip().hasRemaining() && ended)
        return -1;
    }
    int totalCount = 0;
    while (totalCount < count && pending.hasRemaining())
      destination[offset + totalCount++] = pending.get();
    return totalCount;
  }

  @Override
  public void close() throws IOException {
    if (source instanceof Closeable closeable)
      closeable.close();
  }
}
