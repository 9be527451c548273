package java.util.zip;

import static java.util.zip.LittleEndian.get16;
import static java.util.zip.LittleEndian.get32;
import static java.util.zip.LittleEndian.get64;
import static java.util.zip.ZipFormat.ZIP64_MARKER;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import mincc.Checks;

/** Reads the entries of a ZIP archive in order, from their local headers. */
public class ZipInputStream extends InflaterInputStream implements ZipConstants {
  private final Charset charset;
  private final CRC32 crc = new CRC32();
  /** Null between entries. */
  private ZipEntry entry;
  private boolean hasEntryEnded;
  private boolean isZip64Entry;
  /** The number of unread bytes of a stored entry. */
  private long remainingCount;

  public ZipInputStream(InputStream in) { this(in, StandardCharsets.UTF_8); }

  public ZipInputStream(InputStream in, Charset charset) {
    super(
        new PushbackInputStream(Objects.requireNonNull(in, "in is null"), ZipStreams.DEFAULT_SIZE),
        new Inflater(true));
    ownsInflater = true;
    this.charset = Objects.requireNonNull(charset, "charset is null");
  }

  public ZipEntry getNextEntry() throws IOException {
    ZipStreams.checkOpen(!closed);
    if (entry != null)
      closeEntry();
    crc.reset();
    inf.reset();
    entry = readLocalHeader();
    if (entry != null) {
      remainingCount = entry.size;
      hasEntryEnded = false;
    }
    return entry;
  }

  public void closeEntry() throws IOException {
    ZipStreams.checkOpen(!closed);
    if (entry != null)
      skipByReading(Long.MAX_VALUE);
    hasEntryEnded = true;
  }

  @Override
  public int available() throws IOException {
    ZipStreams.checkOpen(!closed);
    return hasEntryEnded ? 0 : 1;
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    ZipStreams.checkOpen(!closed);
    Checks.checkSlice(offset, count, destination.length);
    if (count == 0)
      return 0;
    if (entry == null)
      return -1;
    int readCount = switch (entry.method) {
      case ZipEntry.DEFLATED -> readDeflated(destination, offset, count);
      case ZipEntry.STORED -> readStored(destination, offset, count);
      default -> throw new ZipException("invalid compression method");
    };
    if (readCount == -1) {
      entry = null;
      hasEntryEnded = true;
    }
    return readCount;
  }

  protected ZipEntry createZipEntry(String name) { return new ZipEntry(name); }

  /** Returns null if no local header follows. */
  private ZipEntry readLocalHeader() throws IOException {
    byte[] header = new byte[LOCHDR];
    if (in.readNBytes(header, 0, LOCHDR) < LOCHDR || get32(header, 0) != LOCSIG)
      return null;
    int flags = get16(header, LOCFLG);
    byte[] name = LittleEndian.readFully(in, get16(header, LOCNAM));
    ZipEntry next = createZipEntry(
        ZipFormat.decodeText(name, flags, charset, "invalid LOC header (bad entry name)"));
    if ((flags & ZipFormat.IS_ENCRYPTED) != 0)
      throw new ZipException("encrypted ZIP entry not supported");
    next.flags = flags;
    next.method = get16(header, LOCHOW);
    next.dosTime = get32(header, LOCTIM);
    if (hasDataDescriptor(next) && next.method != ZipEntry.DEFLATED)
      throw new ZipException("only DEFLATED entries can have EXT descriptor");
    byte[] extra = LittleEndian.readFully(in, get16(header, LOCEXT));
    next.storeExtra(extra.length > 0 ? extra : null);
    long[] sizes = {get32(header, LOCLEN), get32(header, LOCSIZ)};
    // Unlike in the central directory, the Zip64 block has both sizes.
    isZip64Entry = (sizes[0] == ZIP64_MARKER || sizes[1] == ZIP64_MARKER) &&
                   ExtraFields.find(extra, ExtraFields.ZIP64).length >= 2 * Long.BYTES;
    if (isZip64Entry) {
      Arrays.fill(sizes, ZIP64_MARKER);
      ExtraFields.readZip64(extra, sizes);
    }
    if (!hasDataDescriptor(next)) {
      next.crc = get32(header, LOCCRC);
      next.size = sizes[0];
      next.compressedSize = sizes[1];
    }
    return next;
  }

  private int readStored(byte[] destination, int offset, int count) throws IOException {
    if (remainingCount <= 0)
      return -1;
    int readCount = in.read(destination, offset, (int)Math.min(count, remainingCount));
    if (readCount == -1)
      throw new ZipException("unexpected EOF");
    crc.update(destination, offset, readCount);
    remainingCount -= readCount;
    if (remainingCount == 0)
      entry.checkData(entry.size, entry.compressedSize, crc.getValue(), "CRC");
    return readCount;
  }

  private int readDeflated(byte[] destination, int offset, int count) throws IOException {
    int readCount = super.read(destination, offset, count);
    if (readCount != -1) {
      crc.update(destination, offset, readCount);
      return readCount;
    }
    ((PushbackInputStream)in).unread(buf, len - inf.getRemaining(), inf.getRemaining());
    if (hasDataDescriptor(entry))
      readDataDescriptor();
    entry.checkData(inf.getBytesWritten(), inf.getBytesRead(), crc.getValue(), "CRC");
    return -1;
  }

  private void readDataDescriptor() throws IOException {
    // The signature is optional.
    long first = readUnsigned(false);
    entry.crc = first == EXTSIG ? readUnsigned(false) : first;
    boolean isZip64 =
        isZip64Entry || Math.max(inf.getBytesWritten(), inf.getBytesRead()) >= ZIP64_MARKER;
    entry.compressedSize = readUnsigned(isZip64);
    entry.size = readUnsigned(isZip64);
  }

  private long readUnsigned(boolean is64Bits) throws IOException {
    byte[] bytes = LittleEndian.readFully(in, is64Bits ? Long.BYTES : Integer.BYTES);
    return is64Bits ? get64(bytes, 0) : get32(bytes, 0);
  }

  private static boolean hasDataDescriptor(ZipEntry entry) {
    return (entry.flags & ZipFormat.HAS_DATA_DESCRIPTOR) != 0;
  }
}
