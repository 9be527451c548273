package java.util.zip;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import mincc.Checks;

/** Decompresses the bytes of another input stream. */
public class InflaterInputStream extends FilterInputStream {
  protected Inflater inf;
  protected byte[] buf;
  protected int len;
  boolean ownsInflater;
  boolean closed;
  private boolean ended;
  private final byte[] singleByte = new byte[1];

  public InflaterInputStream(InputStream in) {
    this(in, new Inflater());
    ownsInflater = true;
  }

  public InflaterInputStream(InputStream in, Inflater inflater) {
    this(in, inflater, ZipStreams.DEFAULT_SIZE);
  }

  public InflaterInputStream(InputStream in, Inflater inflater, int size) {
    super(Checks.requireNonNull(in));
    inf = Checks.requireNonNull(inflater);
    buf = ZipStreams.allocateBuffer(size, "buffer size <= 0");
  }

  @Override
  public int read() throws IOException {
    ZipStreams.checkOpen(!closed);
    return ZipStreams.readByte(this, singleByte);
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    ZipStreams.checkOpen(!closed);
    Checks.checkSlice(offset, count, destination.length);
    int readCount = 0;
    while (readCount == 0 && count > 0) {
      if (inf.finished() || inf.needsDictionary()) {
        ended = true;
        return -1;
      }
      if (inf.needsInput() && !inf.hasPendingOutput())
        fill();
      readCount = inf.inflateForStream(destination, offset, count);
    }
    return readCount;
  }

  @Override
  public int available() throws IOException {
    ZipStreams.checkOpen(!closed);
    return ended ? 0 : 1;
  }

  @Override
  public long skip(long count) throws IOException {
    int limitedCount = ZipStreams.checkSkipCount(count);
    ZipStreams.checkOpen(!closed);
    return skipByReading(limitedCount);
  }

  @Override
  public void close() throws IOException {
    if (closed)
      return;
    if (ownsInflater)
      inf.end();
    in.close();
    closed = true;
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

  protected void fill() throws IOException {
    ZipStreams.checkOpen(!closed);
    len = in.read(buf, 0, buf.length);
    if (len == -1)
      throw new EOFException("Unexpected end of ZLIB input stream");
    inf.setInput(buf, 0, len);
  }
}
