package java.io;

import java.util.Arrays;
import mincc.Checks;
import mincc.Internal;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
  // The sizes of the blocks that a subclass is asked to read.
  private static final int SKIP_SIZE = 2048;
  private static final int COPY_SIZE = 16384;

  public InputStream() {}

  public static InputStream nullInputStream() { return new NullInputStream(); }

  public abstract int read() throws IOException;

  public int read(byte[] destination) throws IOException {
    return read(destination, 0, destination.length);
  }

  public int read(byte[] destination, int offset, int count) throws IOException {
    return readSingleBytes(destination, offset, count);
  }

  final int readSingleBytes(byte[] destination, int offset, int count) throws IOException {
    Checks.checkSlice(offset, count, destination.length);
    for (int totalCount = 0; totalCount < count; totalCount++) {
      int b = totalCount == 0 ? read() : readIgnoringFailure();
      if (b == -1)
        return totalCount == 0 ? -1 : totalCount;
      destination[offset + totalCount] = (byte)b;
    }
    return count;
  }

  public int readNBytes(byte[] destination, int offset, int count) throws IOException {
    Checks.checkSlice(offset, count, destination.length);
    int totalCount = 0;
    for (int chunkSize = 0;
         totalCount < count &&
         (chunkSize = read(destination, offset + totalCount, count - totalCount)) >= 0;)
      totalCount += chunkSize;
    return totalCount;
  }

  public byte[] readNBytes(int count) throws IOException {
    if (count < 0)
      throw new IllegalArgumentException("len < 0");
    return readInBlocks(count);
  }

  /** Reads up to {@code maxCount} bytes, without copying them if there are {@code expectedSize}. */
  @Internal
  public static byte[] readExpectedSize(InputStream in, int maxCount, long expectedSize)
      throws IOException {
    byte[] bytes = new byte[(int)Math.min(maxCount, expectedSize)];
    int length = in.readNBytes(bytes, 0, bytes.length);
    if (length < bytes.length)
      return Arrays.copyOf(bytes, length);
    // A file may have grown, or have no size.
    byte[] rest = in.readInBlocks(maxCount - length);
    if (rest.length > 0) {
      bytes = Arrays.copyOf(bytes, length + rest.length);
      System.arraycopy(rest, 0, bytes, length, rest.length);
    }
    return bytes;
  }

  public byte[] readAllBytes() throws IOException { return readNBytes(Integer.MAX_VALUE); }

  public long transferTo(OutputStream out) throws IOException {
    return copyTo(Buffers.checkNotNull(out, "out"), Long.MAX_VALUE);
  }

  public long skip(long count) throws IOException { return skipByReading(count); }

  @Internal
  protected final long skipByReading(long count) throws IOException {
    return count <= 0 ? 0 : copyTo(null, count);
  }

  public void skipNBytes(long count) throws IOException {
    while (count > 0) {
      long skippedCount = skip(count);
      if (skippedCount < 0 || skippedCount > count)
        throw new IOException("Unable to skip exactly");
      if (skippedCount == 0 && read() == -1)
        throw new EOFException();
      count -= Math.max(skippedCount, 1);
    }
  }

  public boolean markSupported() { return false; }

  public void mark(int readLimit) {}

  public void reset() throws IOException { throw new IOException("mark/reset not supported"); }

  public int available() throws IOException { return 0; }

  @Override
  public void close() throws IOException {}

  /** Treats an IOException as the end of the input, for the bytes of a block after the first. */
  private int readIgnoringFailure() {
    try {
      return read();
    } catch (IOException failure) {
      return -1;
    }
  }

  private byte[] readInBlocks(int maxCount) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    copyTo(bytes, maxCount);
    return bytes.toByteArray();
  }

  /** Reads up to {@code limit} bytes, and drops them if {@code out} is null. */
  private long copyTo(OutputStream out, long limit) throws IOException {
    byte[] block = new byte[(int)Math.min(limit, out == null ? SKIP_SIZE : COPY_SIZE)];
    long totalCount = 0;
    do {
      int chunkSize = read(block, 0, (int)Math.min(block.length, limit - totalCount));
      if (chunkSize < 0)
        break;
      if (out != null)
        out.write(block, 0, chunkSize);
      totalCount += chunkSize;
    } while (totalCount < limit);
    return totalCount;
  }

  private static final class NullInputStream extends InputStream {
    private boolean closed;

    @Override
    public int read() throws IOException {
      return available() - 1;
    }

    @Override
    public int readNBytes(byte[] destination, int offset, int count) throws IOException {
      Checks.checkSlice(offset, count, destination.length);
      return available();
    }

    @Override
    public byte[] readNBytes(int count) throws IOException {
      byte[] bytes = super.readNBytes(count);
      Buffers.checkOpen(!closed);
      return bytes;
    }

    @Override
    public long skip(long count) throws IOException {
      return available();
    }

    @Override
    public void skipNBytes(long count) throws IOException {
      Buffers.checkOpen(!closed);
      super.skipNBytes(count);
    }

    @Override
    public int available() throws IOException {
      Buffers.checkOpen(!closed);
      return 0;
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}
