package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import mincc.Checks;

/** Compresses bytes into another output stream. */
public class DeflaterOutputStream extends FilterOutputStream {
  protected Deflater def;
  protected byte[] buf;
  boolean ownsDeflater;
  boolean closed;
  private final boolean syncFlush;

  public DeflaterOutputStream(OutputStream out) { this(out, false); }

  public DeflaterOutputStream(OutputStream out, boolean syncFlush) {
    this(out, new Deflater(), syncFlush);
    ownsDeflater = true;
  }

  public DeflaterOutputStream(OutputStream out, Deflater deflater) { this(out, deflater, false); }

  public DeflaterOutputStream(OutputStream out, Deflater deflater, boolean syncFlush) {
    this(out, deflater, ZipStreams.DEFAULT_SIZE, syncFlush);
  }

  public DeflaterOutputStream(OutputStream out, Deflater deflater, int size) {
    this(out, deflater, size, false);
  }

  public DeflaterOutputStream(OutputStream out, Deflater deflater, int size, boolean syncFlush) {
    super(Checks.requireNonNull(out));
    def = Checks.requireNonNull(deflater);
    buf = ZipStreams.allocateBuffer(size, "buffer size <= 0");
    this.syncFlush = syncFlush;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte)b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    if (def.finished())
      throw new IOException("write beyond end of stream");
    Checks.checkSlice(offset, count, bytes.length);
    if (count == 0)
      return;
    def.setInput(bytes, offset, count);
    while (!def.needsInput())
      deflate();
  }

  public void finish() throws IOException { finishDeflating(); }

  @Override
  public void flush() throws IOException {
    if (syncFlush && !def.finished()) {
      // With less capacity than this, zlib repeats its flush marker forever.
      byte[] block = buf.length >= 7 ? buf : new byte[7];
      int count;
      do {
        count = def.deflate(block, 0, block.length, Deflater.SYNC_FLUSH);
        if (count > 0)
          out.write(block, 0, count);
      } while (count == block.length);
    }
    out.flush();
  }

  @Override
  public void close() throws IOException {
    if (closed)
      return;
    try (OutputStream _ = out) {
      finish();
    } finally {
      closed = true;
      if (ownsDeflater)
        def.end();
    }
  }

  protected void deflate() throws IOException {
    int count = def.deflate(buf, 0, buf.length);
    if (count > 0)
      out.write(buf, 0, count);
  }

  final void finishDeflating() throws IOException {
    def.finish();
    while (!def.finished())
      deflate();
  }
}
