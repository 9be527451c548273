package java.io;

import static java.io.ObjectStreamConstants.*;

/** Buffers an object stream. In block mode, it frames the bytes as block data records. */
final class BlockOutput extends OutputStream {
  private static final int MAX_BLOCK_SIZE = 1024;
  private static final int MAX_HEADER_SIZE = 5;

  private final OutputStream out;
  /** The data starts at MAX_HEADER_SIZE, so that a record takes one write. */
  private final byte[] buffer = new byte[MAX_HEADER_SIZE + MAX_BLOCK_SIZE];
  private int end = MAX_HEADER_SIZE;
  private boolean isBlockMode;

  BlockOutput(OutputStream out) { this.out = out; }

  /** Returns the previous mode. */
  boolean setBlockMode(boolean mode) throws IOException {
    if (mode == isBlockMode)
      return mode;
    drain();
    isBlockMode = mode;
    return !mode;
  }

  @Override
  public void write(int b) throws IOException {
    if (end == buffer.length)
      drain();
    buffer[end++] = (byte)b;
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    if (!isBlockMode && count > MAX_BLOCK_SIZE) {
      drain();
      out.write(bytes, offset, count);
      return;
    }
    while (count > 0) {
      if (end == buffer.length)
        drain();
      int chunkSize = Math.min(count, buffer.length - end);
      System.arraycopy(bytes, offset, buffer, end, chunkSize);
      end += chunkSize;
      offset += chunkSize;
      count -= chunkSize;
    }
  }

  void drain() throws IOException {
    int size = end - MAX_HEADER_SIZE, start = MAX_HEADER_SIZE;
    if (size == 0)
      return;
    if (isBlockMode) {
      int lengthSize = size <= 0xFF ? 1 : 4;
      start -= 1 + lengthSize;
      buffer[start] = lengthSize == 1 ? TC_BLOCKDATA : TC_BLOCKDATALONG;
      DataFormat.putBits(buffer, start + 1, lengthSize, size);
    }
    out.write(buffer, start, end - start);
    end = MAX_HEADER_SIZE;
  }

  @Override
  public void flush() throws IOException {
    drain();
    out.flush();
  }

  @Override
  public void close() throws IOException {
    try (out) {
      flush();
    }
  }
}
