package java.util.zip;

import static java.util.zip.ZipFormat.MAX_16;
import static java.util.zip.ZipFormat.ZIP64_MARKER;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import mincc.Checks;

/**
 * Writes a ZIP archive, with Zip64 records where a size, an offset or the entry count needs them.
 */
public class ZipOutputStream extends DeflaterOutputStream implements ZipConstants {
  public static final int STORED = ZipEntry.STORED;
  public static final int DEFLATED = ZipEntry.DEFLATED;

  /** The versions of the format that a reader needs. */
  private static final int STORED_VERSION = 10, DEFLATED_VERSION = 20, ZIP64_VERSION = 45;

  private record WrittenEntry(ZipEntry entry, long offset) {}

  private final Charset charset;
  private final List<WrittenEntry> entries = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final CRC32 crc = new CRC32();
  private byte[] comment = {};
  private int defaultMethod = DEFLATED;
  /** Null between entries. */
  private ZipEntry current;
  /** The length of the archive before the data of the current entry. */
  private long offset;
  private long storedCount;
  private boolean finished;

  public ZipOutputStream(OutputStream out) { this(out, StandardCharsets.UTF_8); }

  public ZipOutputStream(OutputStream out, Charset charset) {
    super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true));
    ownsDeflater = true;
    this.charset = Objects.requireNonNull(charset, "charset is null");
  }

  public void setComment(String comment) {
    byte[] bytes = encodeText(comment);
    if (bytes.length > MAX_16)
      throw new IllegalArgumentException("ZIP file comment too long");
    this.comment = bytes;
  }

  public void setMethod(int method) { defaultMethod = ZipEntry.checkMethod(method); }

  public void setLevel(int level) { def.setLevel(level); }

  public void putNextEntry(ZipEntry entry) throws IOException {
    ZipStreams.checkOpen(!closed);
    if (current != null)
      closeEntry();
    if (entry.dosTime == -1)
      entry.setTime(System.currentTimeMillis());
    if (entry.method == -1)
      entry.method = defaultMethod;
    entry.flags = charset.equals(StandardCharsets.UTF_8) ? ZipFormat.USES_UTF_8 : 0;
    if (entry.method == STORED)
      completeStoredSizes(entry);
    else if (entry.method != DEFLATED)
      throw new ZipException("unsupported compression method");
    else if (entry.size == -1 || entry.crc == -1 || entry.compressedSize == -1 ||
             !entry.isCompressedSizeExplicit)
      entry.flags |= ZipFormat.HAS_DATA_DESCRIPTOR;
    if (!names.add(entry.name))
      throw new ZipException("duplicate entry: " + entry.name);
    entries.add(new WrittenEntry(entry, offset));
    current = entry;
    writeLocalHeader(entry);
  }

  @Override
  public synchronized void write(byte[] bytes, int from, int count) throws IOException {
    ZipStreams.checkOpen(!closed);
    Checks.checkSlice(from, count, bytes.length);
    if (count == 0)
      return;
    if (current == null)
      throw new ZipException("no current ZIP entry");
    if (current.method == DEFLATED) {
      super.write(bytes, from, count);
    } else {
      storedCount += count;
      if (storedCount > current.size)
        throw new ZipException("attempt to write past end of STORED entry");
      out.write(bytes, from, count);
    }
    crc.update(bytes, from, count);
  }

  public void closeEntry() throws IOException {
    ZipStreams.checkOpen(!closed);
    if (current == null)
      return;
    if (current.method == DEFLATED) {
      finishDeflatedEntry(current);
    } else {
      current.checkData(storedCount, current.compressedSize, crc.getValue(), "crc-32");
      offset += storedCount;
    }
    crc.reset();
    storedCount = 0;
    current = null;
  }

  @Override
  public void finish() throws IOException {
    ZipStreams.checkOpen(!closed);
    if (finished)
      return;
    if (current != null)
      closeEntry();
    long directoryOffset = offset;
    for (WrittenEntry written : entries)
      writeCentralHeader(written.entry, written.offset);
    writeEnd(directoryOffset, offset - directoryOffset);
    finished = true;
  }

  private static void completeStoredSizes(ZipEntry entry) throws ZipException {
    if (entry.size == -1)
      entry.size = entry.compressedSize;
    else if (entry.compressedSize == -1)
      entry.compressedSize = entry.size;
    else if (entry.size != entry.compressedSize)
      throw new ZipException("STORED entry where compressed != uncompressed size");
    if (entry.size == -1 || entry.crc == -1)
      throw new ZipException("STORED entry missing size, compressed size, or crc-32");
  }

  private void finishDeflatedEntry(ZipEntry entry) throws IOException {
    finishDeflating();
    if ((entry.flags & ZipFormat.HAS_DATA_DESCRIPTOR) == 0) {
      entry.checkData(def.getBytesRead(), def.getBytesWritten(), crc.getValue(), "CRC-32");
    } else {
      entry.size = def.getBytesRead();
      entry.compressedSize = def.getBytesWritten();
      entry.crc = crc.getValue();
      LittleEndian descriptor = new LittleEndian().put32(EXTSIG).put32(entry.crc);
      writeRecord(needsZip64(entry) ? descriptor.put64(entry.compressedSize).put64(entry.size)
                                    : descriptor.put32(entry.compressedSize).put32(entry.size));
    }
    def.reset();
    offset += entry.compressedSize;
  }

  private void writeLocalHeader(ZipEntry entry) throws IOException {
    boolean hasSizes = (entry.flags & ZipFormat.HAS_DATA_DESCRIPTOR) == 0;
    boolean isZip64 = hasSizes && needsZip64(entry);
    LittleEndian header = new LittleEndian().put32(LOCSIG).put16(getVersion(entry, isZip64));
    header.put16(entry.flags).put16(entry.method).put32(entry.dosTime);
    LittleEndian zip64Values = new LittleEndian();
    if (isZip64) {
      header.put32(entry.crc).put32(ZIP64_MARKER).put32(ZIP64_MARKER);
      zip64Values.put64(entry.size).put64(entry.compressedSize);
    } else if (hasSizes) {
      header.put32(entry.crc).put32(entry.compressedSize).put32(entry.size);
    } else {
      header.put32(0).put32(0).put32(0);
    }
    byte[] name = encodeText(entry.name);
    byte[] extra = ExtraFields.create(entry, zip64Values, true);
    writeRecord(header.put16(name.length).put16(extra.length).put(name).put(extra));
  }

  private void writeCentralHeader(ZipEntry entry, long headerOffset) throws IOException {
    LittleEndian zip64Values = new LittleEndian();
    for (long value : new long[] {entry.size, entry.compressedSize, headerOffset})
      if (value >= ZIP64_MARKER)
        zip64Values.put64(value);
    byte[] name = encodeText(entry.name);
    byte[] extra = ExtraFields.create(entry, zip64Values, false);
    byte[] entryComment = encodeText(entry.comment);
    if (CENHDR + name.length + extra.length + entryComment.length > MAX_16)
      throw new ZipException("invalid CEN header (bad header size)");
    int version = getVersion(entry, zip64Values.size() > 0);
    LittleEndian header = new LittleEndian().put32(CENSIG);
    header.put8(version).put8(entry.unixMode == -1 ? 0 : ZipFormat.UNIX_SYSTEM).put16(version);
    header.put16(entry.flags).put16(entry.method).put32(entry.dosTime).put32(entry.crc);
    header.put32(limitTo32Bits(entry.compressedSize)).put32(limitTo32Bits(entry.size));
    header.put16(name.length).put16(extra.length).put16(entryComment.length);
    // The disk number, the internal attributes and the MS-DOS attributes are 0.
    header.put(new byte[6]).put16(Math.max(entry.unixMode, 0)).put32(limitTo32Bits(headerOffset));
    writeRecord(header.put(name).put(extra).put(entryComment));
  }

  /** Each field that is 0 is a disk number. */
  private void writeEnd(long directoryOffset, long directorySize) throws IOException {
    int count = entries.size();
    LittleEndian end = new LittleEndian();
    if (Math.max(directoryOffset, directorySize) >= ZIP64_MARKER || count >= MAX_16) {
      // The size omits the signature and itself.
      end.put32(ZipFormat.ZIP64_END_SIGNATURE).put64(ZipFormat.ZIP64_END_SIZE - 12);
      end.put16(ZIP64_VERSION).put16(ZIP64_VERSION).put32(0).put32(0).put64(count).put64(count);
      end.put64(directorySize).put64(directoryOffset);
      end.put32(ZipFormat.ZIP64_LOCATOR_SIGNATURE).put32(0).put64(offset).put32(1);
      count = Math.min(count, MAX_16);
    }
    end.put32(ENDSIG).put16(0).put16(0).put16(count).put16(count);
    end.put32(limitTo32Bits(directorySize)).put32(limitTo32Bits(directoryOffset));
    writeRecord(end.put16(comment.length).put(comment));
  }

  private void writeRecord(LittleEndian bytes) throws IOException {
    bytes.writeTo(out);
    offset += bytes.size();
  }

  private byte[] encodeText(String text) {
    try {
      return text == null ? new byte[0] : charset.encodeStrictly(text);
    } catch (CharacterCodingException failure) {
      throw new IllegalArgumentException(failure);
    }
  }

  private static boolean needsZip64(ZipEntry entry) {
    return Math.max(entry.size, entry.compressedSize) >= ZIP64_MARKER;
  }

  private static long limitTo32Bits(long value) { return Math.min(value, ZIP64_MARKER); }

  private static int getVersion(ZipEntry entry, boolean isZip64) {
    return isZip64 ? ZIP64_VERSION : entry.method == DEFLATED ? DEFLATED_VERSION : STORED_VERSION;
  }
}
