package java.util.zip;

import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Objects;
import mincc.Internal;
import mincc.Machine;

/** The metadata of a file in a ZIP archive. A number is -1 while it is unknown. */
public class ZipEntry implements ZipConstants, Cloneable {
  public static final int STORED = 0;
  public static final int DEFLATED = 8;

  private static final int MODIFICATION = 0, ACCESS = 1, CREATION = 2;
  private static final int LAST_DOS_YEAR = 2099, LAST_LOCAL_DOS_YEAR = 2107;

  String name;
  long dosTime = -1;
  /** The times that the extra data holds. Each may be null. */
  FileTime[] times = new FileTime[3];
  long crc = -1;
  long size = -1;
  long compressedSize = -1;
  /** False for a size from an archive, which compressing the data again need not reproduce. */
  boolean isCompressedSizeExplicit;
  int method = -1;
  int flags;
  int unixMode = -1;
  byte[] extra;
  String comment;

  public ZipEntry(String name) {
    this.name = Objects.requireNonNull(name, "name");
    checkHeaderSize(null, null, "entry name too long");
  }

  public ZipEntry(ZipEntry entry) {
    name = Objects.requireNonNull(entry, "entry").name;
    dosTime = entry.dosTime;
    times = entry.times.clone();
    crc = entry.crc;
    size = entry.size;
    compressedSize = entry.compressedSize;
    isCompressedSizeExplicit = entry.isCompressedSizeExplicit;
    method = entry.method;
    flags = entry.flags;
    unixMode = entry.unixMode;
    extra = entry.extra;
    comment = entry.comment;
  }

  public String getName() { return name; }

  public boolean isDirectory() { return name.endsWith("/"); }

  public long getTime() {
    if (times[MODIFICATION] != null)
      return times[MODIFICATION].toMillis();
    return dosTime == -1 ? -1 : toInstant(ZipFormat.fromDosTime(dosTime)).toEpochMilli();
  }

  public void setTime(long milliseconds) {
    times[MODIFICATION] = setDosTime(milliseconds) ? null : FileTime.fromMillis(milliseconds);
  }

  public LocalDateTime getTimeLocal() {
    if (times[MODIFICATION] != null)
      return toLocal(times[MODIFICATION].toInstant());
    return dosTime == -1 ? null : ZipFormat.fromDosTime(dosTime);
  }

  public void setTimeLocal(LocalDateTime time) {
    dosTime = time.getYear() < ZipFormat.FIRST_DOS_YEAR ? ZipFormat.FIRST_DOS_TIME
                                                        : ZipFormat.toDosTime(time);
    boolean isExact = dosTime != ZipFormat.FIRST_DOS_TIME && time.getYear() <= LAST_LOCAL_DOS_YEAR;
    times[MODIFICATION] = isExact ? null : FileTime.from(toInstant(time));
  }

  public FileTime getLastModifiedTime() {
    return times[MODIFICATION] != null || dosTime == -1 ? times[MODIFICATION]
                                                        : FileTime.fromMillis(getTime());
  }

  public ZipEntry setLastModifiedTime(FileTime time) {
    times[MODIFICATION] = Objects.requireNonNull(time, "lastModifiedTime");
    setDosTime(time.toMillis());
    return this;
  }

  public FileTime getLastAccessTime() { return times[ACCESS]; }

  public ZipEntry setLastAccessTime(FileTime time) {
    times[ACCESS] = Objects.requireNonNull(time, "lastAccessTime");
    return this;
  }

  public FileTime getCreationTime() { return times[CREATION]; }

  public ZipEntry setCreationTime(FileTime time) {
    times[CREATION] = Objects.requireNonNull(time, "creationTime");
    return this;
  }

  public long getSize() { return size; }

  public void setSize(long size) {
    if (size < 0)
      throw new IllegalArgumentException("invalid entry size");
    this.size = size;
  }

  public long getCompressedSize() { return compressedSize; }

  public void setCompressedSize(long size) {
    compressedSize = size;
    isCompressedSizeExplicit = true;
  }

  public long getCrc() { return crc; }

  public void setCrc(long crc) {
    if (crc >>> 32 != 0)
      throw new IllegalArgumentException("invalid entry crc-32");
    this.crc = crc;
  }

  public int getMethod() { return method; }

  public void setMethod(int method) { this.method = checkMethod(method); }

  public byte[] getExtra() { return extra; }

  public void setExtra(byte[] extra) {
    checkHeaderSize(extra, comment, "invalid extra field length");
    storeExtra(extra);
  }

  public String getComment() { return comment; }

  public void setComment(String comment) {
    checkHeaderSize(extra, comment, "entry comment too long");
    this.comment = comment;
  }

  @Override
  public String toString() {
    return getName();
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public Object clone() {
    ZipEntry copy = (ZipEntry)Machine.copy(this);
    copy.times = times.clone();
    copy.extra = extra == null ? null : extra.clone();
    return copy;
  }

  /**
   * Adds an empty block to the start of the extra data, unless that has a block with {@code tag}.
   */
  @Internal
  public final void prependEmptyBlock(int tag) {
    byte[] blocks = extra == null ? new byte[0] : extra;
    if (ExtraFields.findIndex(blocks, tag) < 0)
      setExtra(new LittleEndian().put16(tag).put16(0).put(blocks).toByteArray());
  }

  static int checkMethod(int method) {
    if (method != STORED && method != DEFLATED)
      throw new IllegalArgumentException("invalid compression method");
    return method;
  }

  final void storeExtra(byte[] extra) {
    if (extra != null)
      ExtraFields.readTimes(extra, times);
    this.extra = extra;
  }

  /** Throws unless the size, compressed size and CRC of the data are those of this entry. */
  final void checkData(long actualSize, long actualCompressedSize, long actualCrc, String crcName)
      throws ZipException {
    if (size != actualSize)
      throw new ZipException("invalid entry size (expected " + size + " but got " + actualSize +
                             " bytes)");
    if (compressedSize != actualCompressedSize)
      throw new ZipException("invalid entry compressed size (expected " + compressedSize +
                             " but got " + actualCompressedSize + " bytes)");
    if (crc != actualCrc)
      throw new ZipException("invalid entry " + crcName + " (expected 0x" + Long.toHexString(crc) +
                             " but got 0x" + Long.toHexString(actualCrc) + ")");
  }

  /** Returns false if the time is out of range. */
  private boolean setDosTime(long milliseconds) {
    LocalDateTime time = toLocal(Instant.ofEpochMilli(milliseconds));
    boolean isInRange =
        time.getYear() >= ZipFormat.FIRST_DOS_YEAR && time.getYear() <= LAST_DOS_YEAR;
    dosTime = isInRange ? ZipFormat.toDosTime(time) : ZipFormat.FIRST_DOS_TIME;
    return isInRange;
  }

  private void checkHeaderSize(byte[] extra, String comment, String problem) {
    long headerSize = (long)CENHDR + name.length() + (extra == null ? 0 : extra.length) +
                      (comment == null ? 0 : comment.length());
    if (headerSize > ZipFormat.MAX_16)
      throw new IllegalArgumentException(problem);
  }

  private static LocalDateTime toLocal(Instant instant) {
    return LocalDateTime.ofInstant(instant, ZoneId.systemDefault());
  }

  private static Instant toInstant(LocalDateTime time) {
    return time.atZone(ZoneId.systemDefault()).toInstant();
  }
}
