package java.lang;

import mincc.Machine;
import mincc.NumberText;

/** A boxed float, and operations on floats. */
public final class Float extends Number implements Comparable<Float> {
  public static final float MIN_VALUE = 1.4e-45f;
  public static final float MAX_VALUE = 3.4028235e38f;
  public static final float MIN_NORMAL = 1.17549435e-38f;
  public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
  public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
  public static final float NaN = 0.0f / 0.0f;
  public static final int MIN_EXPONENT = -126;
  public static final int MAX_EXPONENT = 127;
  public static final int PRECISION = 24;
  public static final int SIZE = 32;
  public static final int BYTES = 4;
  public static final Class<Float> TYPE = float.class;

  private final float value;

  @Deprecated
  public Float(float value) {
    this.value = value;
  }

  @Deprecated
  public Float(double value) {
    this.value = (float)value;
  }

  @Deprecated
  public Float(String text) throws NumberFormatException {
    value = parseFloat(text);
  }

  public static Float valueOf(float value) { return new Float(value); }

  public static Float valueOf(String text) throws NumberFormatException { return parseFloat(text); }

  @Override
  public int intValue() {
    return (int)value;
  }

  @Override
  public long longValue() {
    return (long)value;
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
    return other instanceof Float that && compare(value, that.value) == 0;
  }

  @Override
  public int compareTo(Float other) {
    return compare(value, other.value);
  }

  public static String toString(float value) { return String.valueOf(value); }

  public static float parseFloat(String text) throws NumberFormatException {
    return (float)NumberText.parseFloatingPoint(text, true);
  }

  public static String toHexString(float value) {
    return NumberText.formatHexadecimal(value, MIN_EXPONENT);
  }

  public static int hashCode(float value) { return Integer.hashCode(floatToIntBits(value)); }

  /** A total order: -0.0 comes before 0.0, and NaN comes last. */
  public static int compare(float a, float b) {
    return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
  }

  public static float sum(float a, float b) { return a + b; }

  public static float max(float a, float b) { return Math.max(a, b); }

  public static float min(float a, float b) { return Math.min(a, b); }

  public boolean isNaN() { return isNaN(value); }

  public boolean isInfinite() { return isInfinite(value); }

  public static boolean isNaN(float value) { return value != value; }

  public static boolean isInfinite(float value) { return Math.abs(value) == POSITIVE_INFINITY; }

  public static boolean isFinite(float value) { return Math.abs(value) <= MAX_VALUE; }

  public static int floatToIntBits(float value) {
    return isNaN(value) ? 0x7FC00000 : Machine.floatToBits(value);
  }

  public static int floatToRawIntBits(float value) { return Machine.floatToBits(value); }

  public static float intBitsToFloat(int bits) { return Machine.bitsToFloat(bits); }

  // A binary16 number has a sign bit, 5 exponent bits with a bias of 15, and 10 fraction bits.

  public static float float16ToFloat(short bits) {
    int exponent = bits >> 10 & 0x1F;
    int fraction = bits & 0x3FF;
    if (exponent == 0x1F)
      return intBitsToFloat(bits & 0x80000000 | 0x7F800000 | fraction << 13);
    float magnitude = exponent == 0 ? Math.scalb((float)fraction, -24)
                                    : Math.scalb((float)(0x400 | fraction), exponent - 25);
    return bits < 0 ? -magnitude : magnitude;
  }

  public static short floatToFloat16(float value) {
    int bits = floatToRawIntBits(value);
    int sign = bits >>> 16 & 0x8000;
    if (isNaN(value))
      return (short)(sign | 0x7E00 | bits >> 13 & 0x3FF);
    int exponent = Math.max(Math.getExponent(value), -14);
    if (exponent > 15)
      return (short)(sign | 0x7C00);
    // The significand's leading bit, and a carry from rounding, add to the exponent field.
    int significand = (int)Math.rint(Math.scalb((double)Math.abs(value), 10 - exponent));
    return (short)(sign | (exponent + 14 << 10) + significand);
  }
}
