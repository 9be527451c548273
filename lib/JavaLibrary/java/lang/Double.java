package java.lang;

import mincc.Machine;
import mincc.NumberText;

/** A boxed double, and operations on doubles. */
public final class Double extends Number implements Comparable<Double> {
  public static final double MIN_VALUE = 4.9e-324;
  public static final double MAX_VALUE = 1.7976931348623157e308;
  public static final double MIN_NORMAL = 2.2250738585072014e-308;
  public static final double POSITIVE_INFINITY = 1.0 / 0.0;
  public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
  public static final double NaN = 0.0 / 0.0;
  public static final int MIN_EXPONENT = -1022;
  public static final int MAX_EXPONENT = 1023;
  public static final int PRECISION = 53;
  public static final int SIZE = 64;
  public static final int BYTES = 8;
  public static final Class<Double> TYPE = double.class;

  private final double value;

  @Deprecated
  public Double(double value) {
    this.value = value;
  }

  @Deprecated
  public Double(String text) throws NumberFormatException {
    value = parseDouble(text);
  }

  public static Double valueOf(double value) { return new Double(value); }

  public static Double valueOf(String text) throws NumberFormatException {
    return parseDouble(text);
  }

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
    return (float)value;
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
    return other instanceof Double that && compare(value, that.value) == 0;
  }

  @Override
  public int compareTo(Double other) {
    return compare(value, other.value);
  }

  public static String toString(double value) { return String.valueOf(value); }

  public static double parseDouble(String text) throws NumberFormatException {
    return NumberText.parseFloatingPoint(text, false);
  }

  public static String toHexString(double value) {
    return NumberText.formatHexadecimal(value, MIN_EXPONENT);
  }

  public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

  /** A total order: -0.0 comes before 0.0, and NaN comes last. */
  public static int compare(double a, double b) {
    return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
  }

  public static double sum(double a, double b) { return a + b; }

  public static double max(double a, double b) { return Math.max(a, b); }

  public static double min(double a, double b) { return Math.min(a, b); }

  public boolean isNaN() { return isNaN(value); }

  public boolean isInfinite() { return isInfinite(value); }

  public static boolean isNaN(double value) { return value != value; }

  public static boolean isInfinite(double value) { return Math.abs(value) == POSITIVE_INFINITY; }

  public static boolean isFinite(double value) { return Math.abs(value) <= MAX_VALUE; }

  public static long doubleToLongBits(double value) {
    return isNaN(value) ? 0x7FF8000000000000L : Machine.doubleToBits(value);
  }

  public static long doubleToRawLongBits(double value) { return Machine.doubleToBits(value); }

  public static double longBitsToDouble(long bits) { return Machine.bitsToDouble(bits); }
}
