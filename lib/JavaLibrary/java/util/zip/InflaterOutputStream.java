package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import mincc.Checks;

/** Decompresses bytes into another output stream. */
public class InflaterOutputStream extends FilterOutputStream {
  protected final Inflater inf;
  protected final byte[] buf;
  private boolean ownsInflater;
  private boolean closed;

  public InflaterOutputStream(OutputStream out) {
    this(out, new Inflater());
    ownsInflater = true;
  }

  public InflaterOutputStream(OutputStream out, Inflater inflater) {
    this(out, inflater, ZipStreams.DEFAULT_SIZE);
  }

  public InflaterOutputStream(OutputStream out, Inflater inflater, int size) {
    super(Objects.requireNonNull(out, "Null output"));
    inf = Objects.requireNonNull(inflater, "Null inflater");
    buf = ZipStreams.allocateBuffer(size, "Buffer size < 1");
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte)b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    ZipStreams.checkOpen(!closed);
    Checks.checkSlice(offset, count, Objects.requireNonNull(bytes, "Null buffer for read").length);
    if (count == 0)
      return;
    // Input remains after a write that lacked the dictionary.
    if (!inf.needsInput())
      writeInflated();
    inf.setInput(bytes, offset, count);
    writeInflated();
    if (inf.needsDictionary())
      throw new ZipException("ZLIB dictionary missing");
  }

  @Override
  public void flush() throws IOException {
    ZipStreams.checkOpen(!closed);
    if (!inf.finished())
      writeInflated();
    out.flush();
  }

  public void finish() throws IOException { flush(); }

  @Override
  public void close() throws IOException {
    if (closed)
      return;
    try (OutputStream _ = out) {
      finish();
    } finally {
      closed = true;
      if (ownsInflater)
        inf.end();
    }
  }

  private void writeInflated() throws IOException {
    for (int count; (count = inf.inflateForStream(buf, 0, buf.length)) > 0;)
      out.write(buf, 0, count);
  }
}
