package java.lang;

import mincc.Atomic;
import mincc.Cold;
import mincc.NumberText;

/** A boxed byte, and operations on bytes. */
public final class Byte extends Number implements Comparable<Byte> {
  public static final byte MIN_VALUE = -128;
  public static final byte MAX_VALUE = 127;
  public static final int SIZE = 8;
  public static final int BYTES = 1;
  public static final Class<Byte> TYPE = byte.class;

  /** The cached boxes of -128 to 127 (JLS 5.1.7). Allocated on first use. */
  private static Byte[] cache;

  private final byte value;

  @Deprecated
  public Byte(byte value) {
    this.value = value;
  }

  @Deprecated
  public Byte(String text) throws NumberFormatException {
    value = parseByte(text);
  }

  public static Byte valueOf(byte value) {
    if (cache == null)
      initializeCache();
    return cache[value & 0xFF];
  }

  @Cold
  private static void initializeCache() {
    Byte[] boxes = new Byte[256];
    for (int i = 0; i < boxes.length; i++)
      boxes[i] = new Byte((byte)i);
    Atomic.compareAndSet(cache, null, boxes);
  }

  public static Byte valueOf(String text, int radix) throws NumberFormatException {
    return parseByte(text, radix);
  }

  public static Byte valueOf(String text) throws NumberFormatException { return parseByte(text); }

  public static Byte decode(String text) throws NumberFormatException {
    return (byte)NumberText.decodeNarrow(text, MAX_VALUE);
  }

  @Override
  public byte byteValue() {
    return value;
  }

  @Override
  public int intValue() {
    return value;
  }

  @Override
  public long longValue() {
    return value;
  }

  @Override
  public float floatValue() {
    return value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public String toString() {
    return toString(value);
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Byte that && value == that.value;
  }

  @Override
  public int compareTo(Byte other) {
    return compare(value, other.value);
  }

  public static String toString(byte value) { return String.valueOf(value); }

  public static byte parseByte(String text) throws NumberFormatException {
    return parseByte(text, 10);
  }

  public static byte parseByte(String text, int radix) throws NumberFormatException {
    return (byte)NumberText.parse(text, radix, MAX_VALUE);
  }

  public static int hashCode(byte value) { return value; }

  public static int compare(byte a, byte b) { return a - b; }

  public static int compareUnsigned(byte a, byte b) { return toUnsignedInt(a) - toUnsignedInt(b); }

  public static int toUnsignedInt(byte value) { return value & 0xFF; }

  public static long toUnsignedLong(byte value) { return toUnsignedInt(value); }
}
