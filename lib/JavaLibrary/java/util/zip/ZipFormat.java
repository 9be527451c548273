package java.util.zip;

import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;

/** The parts of the ZIP format that ZipConstants lacks: flags, Zip64, names and MS-DOS times. */
final class ZipFormat {
  static final int IS_ENCRYPTED = 1, HAS_DATA_DESCRIPTOR = 8, USES_UTF_8 = 0x800;
  static final int UNIX_SYSTEM = 3;
  static final int MAX_16 = 0xFFFF;

  /** In a 32-bit field, this means that the value is in a Zip64 record. */
  static final long ZIP64_MARKER = 0xFFFFFFFFL;
  static final long ZIP64_END_SIGNATURE = 0x06064B50L, ZIP64_LOCATOR_SIGNATURE = 0x07064B50L;
  static final int ZIP64_END_SIZE = 56, ZIP64_LOCATOR_SIZE = 20;

  static final int FIRST_DOS_YEAR = 1980;
  static final long FIRST_DOS_TIME = 1 << 21 | 1 << 16;

  private ZipFormat() {}

  /** Decodes a name or comment. {@code problem} is the message of the exception if that fails. */
  static String decodeText(byte[] bytes, int flags, Charset charset, String problem)
      throws ZipException {
    try {
      return ((flags & USES_UTF_8) != 0 ? StandardCharsets.UTF_8 : charset).decodeStrictly(bytes);
    } catch (CharacterCodingException failure) {
      throw new ZipException(problem);
    }
  }

  /** The upper 32 bits of the result are the milliseconds that the MS-DOS format lacks. */
  static long toDosTime(LocalDateTime time) {
    int fields = time.getYear() - FIRST_DOS_YEAR << 25 | time.getMonthValue() << 21 |
                 time.getDayOfMonth() << 16 | time.getHour() << 11 | time.getMinute() << 5 |
                 time.getSecond() >> 1;
    long milliseconds = time.getSecond() % 2 * 1000 + time.getNano() / 1_000_000;
    return milliseconds << 32 | Integer.toUnsignedLong(fields);
  }

  /** A field that is out of range carries into the next. */
  static LocalDateTime fromDosTime(long time) {
    long seconds = (time >> 11 & 0x1F) * 3600 + (time >> 5 & 0x3F) * 60 + (time & 0x1F) * 2;
    return LocalDateTime.of(FIRST_DOS_YEAR + (int)(time >> 25 & 0x7F), 1, 1, 0, 0)
        .plusMonths((time >> 21 & 0xF) - 1)
        .plusDays((time >> 16 & 0x1F) - 1)
        .plusNanos((seconds * 1000 + (time >> 32)) * 1_000_000);
  }
}
