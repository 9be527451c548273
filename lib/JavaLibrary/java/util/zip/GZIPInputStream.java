package java.util.zip;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Decompresses the members of a stream in the GZIP format (RFC 1952). */
public class GZIPInputStream extends InflaterInputStream {
  public static final int GZIP_MAGIC = 0x8B1F;

  private static final int HAS_HEADER_CRC = 2, HAS_EXTRA = 4, HAS_NAME = 8, HAS_COMMENT = 16;

  protected CRC32 crc = new CRC32();
  protected boolean eos;

  public GZIPInputStream(InputStream in) throws IOException { this(in, ZipStreams.DEFAULT_SIZE); }

  public GZIPInputStream(InputStream in, int size) throws IOException {
    super(in, new Inflater(true), size);
    ownsInflater = true;
    readHeader(in);
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    ZipStreams.checkOpen(!closed);
    while (!eos) {
      int readCount = super.read(destination, offset, count);
      if (readCount != -1) {
        crc.update(destination, offset, readCount);
        return readCount;
      }
      eos = !readNextMember();
    }
    return -1;
  }

  @Override
  public void close() throws IOException {
    super.close();
    eos = true;
  }

  private void readHeader(InputStream source) throws IOException {
    crc.reset();
    InputStream header = new CheckedInputStream(source, crc);
    if (readUnsigned(header, 2) != GZIP_MAGIC)
      throw new ZipException("Not in GZIP format");
    if (readUnsigned(header, 1) != Deflater.DEFLATED)
      throw new ZipException("Unsupported compression method");
    long flags = readUnsigned(header, 1);
    // The time, the extra flags and the operating system.
    LittleEndian.readFully(header, 6);
    if ((flags & HAS_EXTRA) != 0)
      LittleEndian.readFully(header, (int)readUnsigned(header, 2));
    for (int stringCount = Long.bitCount(flags & (HAS_NAME | HAS_COMMENT)); stringCount > 0;)
      if (readUnsigned(header, 1) == 0)
        stringCount--;
    if ((flags & HAS_HEADER_CRC) != 0 && (crc.getValue() & 0xFFFF) != readUnsigned(header, 2))
      throw new ZipException("Corrupt GZIP header");
    crc.reset();
  }

  /** Checks the trailer, and returns false unless a valid header follows it. */
  private boolean readNextMember() throws IOException {
    int remainingCount = inf.getRemaining();
    InputStream buffered = new ByteArrayInputStream(buf, len - remainingCount, remainingCount);
    InputStream source = new InputStream() {
      @Override
      public int read() throws IOException {
        return buffered.available() > 0 ? buffered.read() : in.read();
      }
    };
    if (readUnsigned(source, 4) != crc.getValue() ||
        readUnsigned(source, 4) != (inf.getBytesWritten() & 0xFFFFFFFFL))
      throw new ZipException("Corrupt GZIP trailer");
    try {
      readHeader(source);
    } catch (IOException failure) {
      return false;
    }
    inf.reset();
    remainingCount = buffered.available();
    inf.setInput(buf, len - remainingCount, remainingCount);
    return true;
  }

  private long readUnsigned(InputStream source, int byteCount) throws IOException {
    long value = 0;
    for (int i = 0; i < byteCount; i++) {
      int b = source.read();
      if (b == -1)
        throw new EOFException();
      if (b < -1 || b > 255)
        throw new IOException(in.getClass().getName() +
                              ".read() returned value out of range -1..255: " + b);
      value |= (long)b << 8 * i;
    }
    return value;
  }
}
