package java.lang;

import mincc.Atomic;
import mincc.Cold;
import mincc.NumberText;
import mincc.Symbol;

/** A boxed int, and operations on ints. */
public final class Integer extends Number implements Comparable<Integer> {
  public static final int MIN_VALUE = 0x80000000;
  public static final int MAX_VALUE = 0x7FFFFFFF;
  public static final int SIZE = 32;
  public static final int BYTES = 4;
  public static final Class<Integer> TYPE = int.class;

  /** The cached boxes of -128 to 127 (JLS 5.1.7). Allocated on first use. */
  private static Integer[] cache;

  private final int value;

  @Deprecated
  public Integer(int value) {
    this.value = value;
  }

  @Deprecated
  public Integer(String text) throws NumberFormatException {
    value = parseInt(text);
  }

  public static Integer valueOf(int value) {
    if (value != (byte)value)
      return new Integer(value);
    if (cache == null)
      initializeCache();
    return cache[value & 0xFF];
  }

  @Cold
  private static void initializeCache() {
    Integer[] boxes = new Integer[256];
    for (int i = 0; i < boxes.length; i++)
      boxes[i] = new Integer((byte)i);
    Atomic.compareAndSet(cache, null, boxes);
  }

  public static Integer valueOf(String text, int radix) throws NumberFormatException {
    return parseInt(text, radix);
  }

  public static Integer valueOf(String text) throws NumberFormatException { return parseInt(text); }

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
    return other instanceof Integer that && value == that.value;
  }

  @Override
  public int compareTo(Integer other) {
    return compare(value, other.value);
  }

  public static String toString(int value) { return String.valueOf(value); }

  public static int parseInt(String text) throws NumberFormatException {
    return parseInt(text, 10);
  }

  public static int parseInt(String text, int radix) throws NumberFormatException {
    return (int)NumberText.parse(text, radix, MAX_VALUE);
  }

  public static int parseInt(CharSequence text, int begin, int end, int radix)
      throws NumberFormatException {
    return (int)NumberText.parseRange(text, begin, end, radix, MAX_VALUE);
  }

  public static int parseUnsignedInt(String text) throws NumberFormatException {
    return parseUnsignedInt(text, 10);
  }

  public static int parseUnsignedInt(String text, int radix) throws NumberFormatException {
    return (int)NumberText.parseUnsigned(text, radix, SIZE);
  }

  public static int parseUnsignedInt(CharSequence text, int begin, int end, int radix)
      throws NumberFormatException {
    return (int)NumberText.parseUnsignedRange(text, begin, end, radix, SIZE);
  }

  public static Integer decode(String text) throws NumberFormatException {
    return (int)NumberText.decode(text, MAX_VALUE);
  }

  public static Integer getInteger(String key) { return getInteger(key, null); }

  public static Integer getInteger(String key, int defaultValue) {
    return getInteger(key, valueOf(defaultValue));
  }

  public static Integer getInteger(String key, Integer defaultValue) {
    String text = SystemProperties.getIfValid(key);
    try {
      return text == null ? defaultValue : decode(text);
    } catch (NumberFormatException invalid) {
      return defaultValue;
    }
  }

  public static String toString(int value, int radix) {
    return NumberText.formatSigned(value, radix);
  }

  public static String toUnsignedString(int value, int radix) {
    return NumberText.formatUnsigned(toUnsignedLong(value), radix);
  }

  public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }

  public static String toHexString(int value) { return toUnsignedString(value, 16); }

  public static String toOctalString(int value) { return toUnsignedString(value, 8); }

  public static String toBinaryString(int value) { return toUnsignedString(value, 2); }

  public static int hashCode(int value) { return value; }

  public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }

  public static int compareUnsigned(int a, int b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }

  public static int signum(int value) { return compare(value, 0); }

  public static int sum(int a, int b) { return a + b; }

  public static int max(int a, int b) { return Math.max(a, b); }

  public static int min(int a, int b) { return Math.min(a, b); }

  public static long toUnsignedLong(int value) { return value & 0xFFFFFFFFL; }

  public static int divideUnsigned(int dividend, int divisor) {
    return (int)(toUnsignedLong(dividend) / toUnsignedLong(divisor));
  }

  public static int remainderUnsigned(int dividend, int divisor) {
    return dividend - divideUnsigned(dividend, divisor) * divisor;
  }

  public static int numberOfLeadingZeros(int value) { return countLeadingZeros(value, false); }

  public static int numberOfTrailingZeros(int value) { return countTrailingZeros(value, false); }

  public static int highestOneBit(int value) {
    return value & MIN_VALUE >>> numberOfLeadingZeros(value);
  }

  public static int lowestOneBit(int value) { return value & -value; }

  public static int rotateLeft(int value, int distance) {
    return value << distance | value >>> -distance;
  }

  public static int rotateRight(int value, int distance) { return rotateLeft(value, -distance); }

  public static int compress(int value, int mask) {
    return (int)Long.compress(value, toUnsignedLong(mask));
  }

  public static int expand(int value, int mask) {
    return (int)Long.expand(value, toUnsignedLong(mask));
  }

  @Symbol("llvm.ctpop.i32") public static native int bitCount(int value);

  @Symbol("llvm.bitreverse.i32") public static native int reverse(int value);

  @Symbol("llvm.bswap.i32") public static native int reverseBytes(int value);

  @Symbol("llvm.ctlz.i32")
  private static native int countLeadingZeros(int value, boolean zeroIsPoison);

  @Symbol("llvm.cttz.i32")
  private static native int countTrailingZeros(int value, boolean zeroIsPoison);
}
