package java.lang;

import mincc.Atomic;
import mincc.Cold;
import mincc.NumberText;
import mincc.Support;
import mincc.Symbol;

/** A boxed long, and operations on longs. */
public final class Long extends Number implements Comparable<Long> {
  public static final long MIN_VALUE = 0x8000000000000000L;
  public static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;
  public static final int SIZE = 64;
  public static final int BYTES = 8;
  public static final Class<Long> TYPE = long.class;

  /** The cached boxes of -128 to 127 (JLS 5.1.7). Allocated on first use. */
  private static Long[] cache;

  private final long value;

  @Deprecated
  public Long(long value) {
    this.value = value;
  }

  @Deprecated
  public Long(String text) throws NumberFormatException {
    value = parseLong(text);
  }

  public static Long valueOf(long value) {
    if (value != (byte)value)
      return new Long(value);
    if (cache == null)
      initializeCache();
    return cache[(int)value & 0xFF];
  }

  @Cold
  private static void initializeCache() {
    Long[] boxes = new Long[256];
    for (int i = 0; i < boxes.length; i++)
      boxes[i] = new Long((byte)i);
    Atomic.compareAndSet(cache, null, boxes);
  }

  public static Long valueOf(String text, int radix) throws NumberFormatException {
    return parseLong(text, radix);
  }

  public static Long valueOf(String text) throws NumberFormatException { return parseLong(text); }

  @Override
  public int intValue() {
    return (int)value;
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
    return other instanceof Long that && value == that.value;
  }

  @Override
  public int compareTo(Long other) {
    return compare(value, other.value);
  }

  public static String toString(long value) { return String.valueOf(value); }

  public static long parseLong(String text) throws NumberFormatException {
    return parseLong(text, 10);
  }

  public static long parseLong(String text, int radix) throws NumberFormatException {
    return NumberText.parse(text, radix, MAX_VALUE);
  }

  public static long parseLong(CharSequence text, int begin, int end, int radix)
      throws NumberFormatException {
    return NumberText.parseRange(text, begin, end, radix, MAX_VALUE);
  }

  public static long parseUnsignedLong(String text) throws NumberFormatException {
    return parseUnsignedLong(text, 10);
  }

  public static long parseUnsignedLong(String text, int radix) throws NumberFormatException {
    return NumberText.parseUnsigned(text, radix, SIZE);
  }

  public static long parseUnsignedLong(CharSequence text, int begin, int end, int radix)
      throws NumberFormatException {
    return NumberText.parseUnsignedRange(text, begin, end, radix, SIZE);
  }

  public static Long decode(String text) throws NumberFormatException {
    return NumberText.decode(text, MAX_VALUE);
  }

  public static Long getLong(String key) { return getLong(key, null); }

  public static Long getLong(String key, long defaultValue) {
    return getLong(key, valueOf(defaultValue));
  }

  public static Long getLong(String key, Long defaultValue) {
    String text = SystemProperties.getIfValid(key);
    try {
      return text == null ? defaultValue : decode(text);
    } catch (NumberFormatException invalid) {
      return defaultValue;
    }
  }

  public static String toString(long value, int radix) {
    return NumberText.formatSigned(value, radix);
  }

  public static String toUnsignedString(long value, int radix) {
    return NumberText.formatUnsigned(value, radix);
  }

  public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }

  public static String toHexString(long value) { return toUnsignedString(value, 16); }

  public static String toOctalString(long value) { return toUnsignedString(value, 8); }

  public static String toBinaryString(long value) { return toUnsignedString(value, 2); }

  public static int hashCode(long value) { return (int)(value ^ value >>> 32); }

  public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }

  public static int compareUnsigned(long a, long b) {
    return compare(a + MIN_VALUE, b + MIN_VALUE);
  }

  public static int signum(long value) { return compare(value, 0); }

  public static long sum(long a, long b) { return a + b; }

  public static long max(long a, long b) { return Math.max(a, b); }

  public static long min(long a, long b) { return Math.min(a, b); }

  public static long divideUnsigned(long dividend, long divisor) {
    if (divisor == 0)
      Support.throwDivisionByZero();
    return divideByNonZero(dividend, divisor);
  }

  public static long remainderUnsigned(long dividend, long divisor) {
    return dividend - divideUnsigned(dividend, divisor) * divisor;
  }

  public static int numberOfLeadingZeros(long value) {
    return (int)countLeadingZeros(value, false);
  }

  public static int numberOfTrailingZeros(long value) {
    return (int)countTrailingZeros(value, false);
  }

  public static long highestOneBit(long value) {
    return value & MIN_VALUE >>> numberOfLeadingZeros(value);
  }

  public static long lowestOneBit(long value) { return value & -value; }

  public static long rotateLeft(long value, int distance) {
    return value << distance | value >>> -distance;
  }

  public static long rotateRight(long value, int distance) { return rotateLeft(value, -distance); }

  public static int bitCount(long value) { return (int)countOnes(value); }

  @Symbol("llvm.bitreverse.i64") public static native long reverse(long value);

  @Symbol("llvm.bswap.i64") public static native long reverseBytes(long value);

  @Symbol("llvm.ctlz.i64")
  private static native long countLeadingZeros(long value, boolean zeroIsPoison);

  @Symbol("llvm.cttz.i64")
  private static native long countTrailingZeros(long value, boolean zeroIsPoison);

  public static long compress(long value, long mask) {
    long result = 0;
    for (int index = 0; mask != 0; mask &= mask - 1, index++)
      result |= (value >>> numberOfTrailingZeros(mask) & 1) << index;
    return result;
  }

  public static long expand(long value, long mask) {
    long result = 0;
    for (; mask != 0; mask &= mask - 1, value >>>= 1)
      result |= lowestOneBit(mask) & -(value & 1);
    return result;
  }

  @Symbol("llvm.ctpop.i64") private static native long countOnes(long value);

  @Symbol("mincc_java_divide_unsigned")
  private static native long divideByNonZero(long dividend, long divisor);
}
