package java.lang;

import mincc.Atomic;
import mincc.Cold;
import mincc.NumberText;
import mincc.Symbol;

/** A boxed short, and operations on shorts. */
public final class Short extends Number implements Comparable<Short> {
  public static final short MIN_VALUE = -32768;
  public static final short MAX_VALUE = 32767;
  public static final int SIZE = 16;
  public static final int BYTES = 2;
  public static final Class<Short> TYPE = short.class;

  /** The cached boxes of -128 to 127 (JLS 5.1.7). Allocated on first use. */
  private static Short[] cache;

  private final short value;

  @Deprecated
  public Short(short value) {
    this.value = value;
  }

  @Deprecated
  public Short(String text) throws NumberFormatException {
    value = parseShort(text);
  }

  public static Short valueOf(short value) {
    if (value != (byte)value)
      return new Short(value);
    if (cache == null)
      initializeCache();
    return cache[value & 0xFF];
  }

  @Cold
  private static void initializeCache() {
    Short[] boxes = new Short[256];
    for (int i = 0; i < boxes.length; i++)
      boxes[i] = new Short((byte)i);
    Atomic.compareAndSet(cache, null, boxes);
  }

  public static Short valueOf(String text, int radix) throws NumberFormatException {
    return parseShort(text, radix);
  }

  public static Short valueOf(String text) throws NumberFormatException { return parseShort(text); }

  public static Short decode(String text) throws NumberFormatException {
    return (short)NumberText.decodeNarrow(text, MAX_VALUE);
  }

  @Override
  public short shortValue() {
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
    return other instanceof Short that && value == that.value;
  }

  @Override
  public int compareTo(Short other) {
    return compare(value, other.value);
  }

  public static String toString(short value) { return String.valueOf(value); }

  public static short parseShort(String text) throws NumberFormatException {
    return parseShort(text, 10);
  }

  public static short parseShort(String text, int radix) throws NumberFormatException {
    return (short)NumberText.parse(text, radix, MAX_VALUE);
  }

  public static int hashCode(short value) { return value; }

  public static int compare(short a, short b) { return a - b; }

  public static int compareUnsigned(short a, short b) {
    return toUnsignedInt(a) - toUnsignedInt(b);
  }

  public static int toUnsignedInt(short value) { return value & 0xFFFF; }

  public static long toUnsignedLong(short value) { return toUnsignedInt(value); }

  @Symbol("llvm.bswap.i16") public static native short reverseBytes(short value);
}
