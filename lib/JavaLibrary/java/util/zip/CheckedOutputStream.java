package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** An output stream that computes a checksum of its bytes. */
public class CheckedOutputStream extends FilterOutputStream {
  private final Checksum checksum;

  public CheckedOutputStream(OutputStream out, Checksum checksum) {
    super(out);
    this.checksum = checksum;
  }

  public Checksum getChecksum() { return checksum; }

  @Override
  public void write(int b) throws IOException {
    out.write(b);
    checksum.update(b);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    out.write(bytes, offset, count);
    checksum.update(bytes, offset, count);
  }
}
