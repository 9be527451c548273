package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;

/** Compresses bytes in the GZIP format (RFC 1952). */
public class GZIPOutputStream extends DeflaterOutputStream {
  private static final int UNKNOWN_SYSTEM = 255;

  protected CRC32 crc = new CRC32();

  public GZIPOutputStream(OutputStream out) throws IOException { this(out, false); }

  public GZIPOutputStream(OutputStream out, boolean syncFlush) throws IOException {
    this(out, ZipStreams.DEFAULT_SIZE, syncFlush);
  }

  public GZIPOutputStream(OutputStream out, int size) throws IOException { this(out, size, false); }

  public GZIPOutputStream(OutputStream out, int size, boolean syncFlush) throws IOException {
    super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true), size, syncFlush);
    ownsDeflater = true;
    // The flags, the time and the extra flags are 0.
    LittleEndian header =
        new LittleEndian().put16(GZIPInputStream.GZIP_MAGIC).put8(Deflater.DEFLATED);
    header.put(new byte[6]).put8(UNKNOWN_SYSTEM).writeTo(out);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int count) throws IOException {
    super.write(bytes, offset, count);
    crc.update(bytes, offset, count);
  }

  @Override
  public void finish() throws IOException {
    if (def.finished())
      return;
    finishDeflating();
    new LittleEndian().put32(crc.getValue()).put32(def.getBytesRead()).writeTo(out);
  }
}
