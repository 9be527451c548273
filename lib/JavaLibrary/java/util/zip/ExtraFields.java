package java.util.zip;

import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * Reads and writes the extra data of a ZIP entry: blocks of a tag, a length and that many bytes.
 */
final class ExtraFields {
  static final int ZIP64 = 0x0001;

  private static final int NTFS_TIMES = 0x000A, UNIX_TIMES = 0x5455;
  private static final int HEADER_SIZE = 4, NTFS_SIZE = 32;
  /**
   * The start of an NTFS block: four reserved bytes, then the tag and length of its three times.
   */
  private static final long NTFS_PREFIX = 24L << 48 | 1L << 32;
  private static final long NTFS_EPOCH_MICROSECONDS = -11_644_473_600_000_000L;
  private static final long NO_NTFS_TIME = Long.MIN_VALUE;

  private ExtraFields() {}

  /** Returns the index of the first block with {@code tag}, or -1. */
  static int findIndex(byte[] extra, int tag) {
    for (int index = 0, end; (end = getBlockEnd(extra, index)) > 0; index = end)
      if (LittleEndian.get16(extra, index) == tag)
        return index;
    return -1;
  }

  /**
   * Returns the bytes of the first block with {@code tag}, which are none if there is no such
   * block.
   */
  static byte[] find(byte[] extra, int tag) {
    int index = findIndex(extra, tag);
    return index < 0 ? new byte[0]
                     : Arrays.copyOfRange(extra, index + HEADER_SIZE, getBlockEnd(extra, index));
  }

  /** Replaces each ZIP64_MARKER in {@code values} by the next value of the Zip64 block. */
  static void readZip64(byte[] extra, long[] values) {
    byte[] block = find(extra, ZIP64);
    for (int i = 0, index = 0; i < values.length && index + Long.BYTES <= block.length; i++) {
      if (values[i] == ZipFormat.ZIP64_MARKER) {
        values[i] = LittleEndian.get64(block, index);
        index += Long.BYTES;
      }
    }
  }

  /** Sets those of the modification, access and creation times that {@code extra} has. */
  static void readTimes(byte[] extra, FileTime[] times) {
    for (int index = 0, end; (end = getBlockEnd(extra, index)) > 0; index = end) {
      int tag = LittleEndian.get16(extra, index);
      int begin = index + HEADER_SIZE;
      if (tag == NTFS_TIMES && end - begin >= NTFS_SIZE &&
          LittleEndian.get32(extra, begin + 4) == NTFS_PREFIX >> 32)
        readNtfsTimes(extra, begin + Long.BYTES, times);
      else if (tag == UNIX_TIMES && end > begin)
        readUnixTimes(extra, begin, end, times);
    }
  }

  /**
   * Returns the extra data for a header: a Zip64 block with any {@code zip64Values}, a block with
   * the entry's times, and its other blocks.
   */
  static byte[] create(ZipEntry entry, LittleEndian zip64Values, boolean isLocalHeader) {
    LittleEndian out = new LittleEndian();
    if (zip64Values.size() > 0)
      putBlock(out, ZIP64, zip64Values);
    putTimes(out, entry.times, isLocalHeader);
    byte[] extra = entry.extra == null ? new byte[0] : entry.extra;
    int index = 0;
    for (int end; (end = getBlockEnd(extra, index)) > 0; index = end) {
      int tag = LittleEndian.get16(extra, index);
      if (tag != ZIP64 && tag != UNIX_TIMES)
        out.write(extra, index, end - index);
    }
    out.write(extra, index, extra.length - index);
    return out.toByteArray();
  }

  /** Returns -1 if there is no complete block at {@code index}. */
  private static int getBlockEnd(byte[] extra, int index) {
    if (index + HEADER_SIZE > extra.length)
      return -1;
    int end = index + HEADER_SIZE + LittleEndian.get16(extra, index + 2);
    return end <= extra.length ? end : -1;
  }

  private static void readNtfsTimes(byte[] extra, int begin, FileTime[] times) {
    for (int i = 0; i < times.length; i++) {
      long time = LittleEndian.get64(extra, begin + i * Long.BYTES);
      if (time != NO_NTFS_TIME)
        times[i] = FileTime.from(time / 10 + NTFS_EPOCH_MICROSECONDS, TimeUnit.MICROSECONDS);
    }
  }

  private static void readUnixTimes(byte[] extra, int begin, int end, FileTime[] times) {
    for (int i = 0, index = begin + 1; i < times.length && index + Integer.BYTES <= end; i++) {
      if ((extra[begin] & 1 << i) != 0) {
        times[i] = FileTime.from((int)LittleEndian.get32(extra, index), TimeUnit.SECONDS);
        index += Integer.BYTES;
      }
    }
  }

  private static void putTimes(LittleEndian out, FileTime[] times, boolean isLocalHeader) {
    int flags = 0;
    boolean needsNtfs = false;
    for (int i = 0; i < times.length; i++) {
      flags |= times[i] == null ? 0 : 1 << i;
      needsNtfs |= times[i] != null && times[i].to(TimeUnit.SECONDS) > Integer.MAX_VALUE;
    }
    LittleEndian block = new LittleEndian();
    if (needsNtfs) {
      block.put64(NTFS_PREFIX);
      for (FileTime time : times)
        block.put64(time == null ? NO_NTFS_TIME
                                 : (time.to(TimeUnit.MICROSECONDS) - NTFS_EPOCH_MICROSECONDS) * 10);
      putBlock(out, NTFS_TIMES, block);
    } else if (flags != 0) {
      // The central directory has every flag, but only the modification time.
      block.put8(flags);
      for (int i = 0; i < (isLocalHeader ? times.length : 1); i++)
        if (times[i] != null)
          block.put32(times[i].to(TimeUnit.SECONDS));
      putBlock(out, UNIX_TIMES, block);
    }
  }

  private static void putBlock(LittleEndian out, int tag, LittleEndian block) {
    out.put16(tag).put16(block.size()).put(block.toByteArray());
  }
}
