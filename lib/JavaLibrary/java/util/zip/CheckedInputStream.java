package java.util.zip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** An input stream that computes a checksum of its bytes. */
public class CheckedInputStream extends FilterInputStream {
  private final Checksum checksum;

  public CheckedInputStream(InputStream in, Checksum checksum) {
    super(in);
    this.checksum = checksum;
  }

  public Checksum getChecksum() { return checksum; }

  @Override
  public int read() throws IOException {
    int b = in.read();
    if (b != -1)
      checksum.update(b);
    return b;
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    int readCount = in.read(destination, offset, count);
    if (readCount != -1)
      checksum.update(destination, offset, readCount);
    return readCount;
  }

  @Override
  public long skip(long count) throws IOException {
    return skipByReading(count);
  }
}
