package java.util.zip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import mincc.Checks;

/** Compresses the bytes of another input stream. */
public class DeflaterInputStream extends FilterInputStream {
  protected final Deflater def;
  protected final byte[] buf;
  private boolean ownsDeflater;
  private boolean ended;
  private final byte[] singleByte = new byte[1];

  public DeflaterInputStream(InputStream in) {
    this(in, new Deflater());
    ownsDeflater = true;
  }

  public DeflaterInputStream(InputStream in, Deflater deflater) {
    this(in, deflater, ZipStreams.DEFAULT_SIZE);
  }

  public DeflaterInputStream(InputStream in, Deflater deflater, int size) {
    super(Objects.requireNonNull(in, "Null input"));
    def = Objects.requireNonNull(deflater, "Null deflater");
    buf = ZipStreams.allocateBuffer(size, "Buffer size < 1");
  }

  @Override
  public int read() throws IOException {
    return ZipStreams.readByte(this, singleByte);
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    ZipStreams.checkOpen(in != null);
    Checks.checkSlice(offset, count,
                      Objects.requireNonNull(destination, "Null buffer for read").length);
    int totalCount = 0;
    while (totalCount < count && !def.finished()) {
      if (def.needsInput()) {
        int readCount = in.read(buf, 0, buf.length);
        if (readCount < 0)
          def.finish();
        else
          def.setInput(buf, 0, readCount);
      }
      totalCount += def.deflate(destination, offset + totalCount, count - totalCount);
    }
    if (totalCount > 0 || count == 0)
      return totalCount;
    ended = true;
    return -1;
  }

  @Override
  public long skip(long count) throws IOException {
    int limitedCount = ZipStreams.checkSkipCount(count);
    ZipStreams.checkOpen(in != null);
    return skipByReading(limitedCount);
  }

  @Override
  public int available() throws IOException {
    ZipStreams.checkOpen(in != null);
    return ended ? 0 : 1;
  }

  @Override
  public void close() throws IOException {
    try (InputStream _ = in) {
      in = null;
      if (ownsDeflater)
        def.end();
    }
  }

  @Override
  public boolean markSupported() {
    return false;
  }

  @Override
  public void mark(int readLimit) {}

  @Override
  public void reset() throws IOException {
    throw new IOException("mark/reset not supported");
  }
}
