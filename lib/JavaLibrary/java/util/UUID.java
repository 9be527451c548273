package java.util;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/** An identifier of 128 bits. */
public final class UUID implements Serializable, Comparable<UUID> {
  private final long high;
  private final long low;

  public UUID(long high, long low) {
    this.high = high;
    this.low = low;
  }

  /** All is random but the version, 4, and the variant, 2. */
  public static UUID randomUUID() {
    Random random = new SecureRandom();
    return new UUID(random.nextLong() & ~0xF000L | 0x4000, random.nextLong() >>> 2 | 1L << 63);
  }

  /** The MD5 digest of {@code name}, with the version 3 and the variant 2. */
  public static UUID nameUUIDFromBytes(byte[] name) {
    try {
      ByteBuffer digest = ByteBuffer.wrap(MessageDigest.getInstance("MD5").digest(name));
      return new UUID(digest.getLong() & ~0xF000L | 0x3000, digest.getLong() << 2 >>> 2 | 1L << 63);
    } catch (NoSuchAlgorithmException failure) {
      throw new InternalError("MD5 not supported", failure);
    }
  }

  public static UUID fromString(String text) {
    if (text.length() > 36)
      throw new IllegalArgumentException("UUID string too large");
    ArrayDeque<String> fields = LanguageTag.splitSubtags(text, '-');
    if (fields.size() != 5)
      throw new IllegalArgumentException("Invalid UUID string: " + text);
    return new UUID(parseField(fields, 32) << 32 | parseField(fields, 16) << 16 |
                        parseField(fields, 16),
                    parseField(fields, 16) << 48 | parseField(fields, 48));
  }

  private static long parseField(ArrayDeque<String> fields, int bitCount) {
    String field = fields.poll();
    return Long.parseLong(field, 0, field.length(), 16) & (1L << bitCount) - 1;
  }

  public int variant() { return low >= 0 ? 0 : low << 1 >= 0 ? 2 : (int)(low >>> 61); }

  public long timestamp() {
    checkTimeBased();
    return (high & 0xFFF) << 48 | (high >> 16 & 0xFFFF) << 32 | high >>> 32;
  }

  public int clockSequence() {
    checkTimeBased();
    return (int)(low >> 48) & 0x3FFF;
  }

  public long node() {
    checkTimeBased();
    return low << 16 >>> 16;
  }

  private void checkTimeBased() {
    if (version() != 1)
      throw new UnsupportedOperationException("Not a time-based UUID");
  }

  public long getMostSignificantBits() { return high; }

  public long getLeastSignificantBits() { return low; }

  public int version() { return (int)(high >> 12) & 0xF; }

  public int compareTo(UUID other) {
    return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
  }

  public boolean equals(Object other) { return other instanceof UUID that && compareTo(that) == 0; }

  public int hashCode() { return Long.hashCode(high ^ low); }

  public String toString() {
    return String.format("%08x-%04x-%04x-%04x-%012x", high >>> 32, (short)(high >> 16), (short)high,
                         low >>> 48, low << 16 >>> 16);
  }
}
