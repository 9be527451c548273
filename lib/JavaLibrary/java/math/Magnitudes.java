package java.math;

import mincc.Requires;
import mincc.Symbol;
import mincc.Threads;

/**
 * The native arithmetic of JavaNatives/BigInteger.cpp. A magnitude is an array of words, least
 * significant first, and a word count. The caller allocates output arrays of sufficient length.
 */
final class Magnitudes {
  /** From this number of words, other threads may collect during a multiplication or a division. */
  private static final int MIN_BLOCKING_COUNT = 128;

  private Magnitudes() {}

  /** Returns the carry. The second operand is no longer than the first. */
  @Symbol("mincc_java_big_add")
  static native long add(long[] out, long[] a, int aCount, long[] b, int bCount);

  @Symbol("mincc_java_big_subtract")
  static native void subtract(long[] out, long[] a, int aCount, long[] b, int bCount);

  static void multiply(long[] out, long[] a, int aCount, long[] b, int bCount) {
    if (Threads.areEnabled() && aCount + bCount >= MIN_BLOCKING_COUNT)
      multiplyBlocking(out, a, aCount, b, bCount);
    else
      multiplyNonBlocking(out, a, aCount, b, bCount);
  }

  /** An output whose count is zero is not written. */
  static void divide(long[] quotient, int quotientCount, long[] remainder, int remainderCount,
                     long[] a, int aCount, long[] b, int bCount) {
    if (Threads.areEnabled() && aCount >= MIN_BLOCKING_COUNT)
      divideBlocking(quotient, quotientCount, remainder, remainderCount, a, aCount, b, bCount);
    else
      divideNonBlocking(quotient, quotientCount, remainder, remainderCount, a, aCount, b, bCount);
  }

  @Symbol("mincc_java_big_gcd")
  static native void gcd(long[] out, long[] a, int aCount, long[] b, int bCount);

  @Symbol("mincc_java_big_modular_power")
  static native void modularPower(long[] out, long[] base, int baseCount, long[] exponent,
                                  int exponentCount, long[] modulus, int modulusCount);

  /** Pads the digits with leading zeros to the length. */
  @Symbol("mincc_java_big_write")
  static native void write(char[] text, int length, long[] a, int count, int radix);

  @Symbol("mincc_java_big_read")
  static native void read(long[] out, int count, byte[] digitValues, int length, int radix);

  @Symbol("mincc_java_big_multiply")
  private static native void multiplyNonBlocking(long[] out, long[] a, int aCount, long[] b,
                                                 int bCount);

  @Requires("threads")
  @Symbol("mincc_java_big_multiply_blocking")
  private static native void multiplyBlocking(long[] out, long[] a, int aCount, long[] b,
                                              int bCount);

  @Symbol("mincc_java_big_divide")
  private static native void divideNonBlocking(long[] quotient, int quotientCount, long[] remainder,
                                               int remainderCount, long[] a, int aCount, long[] b,
                                               int bCount);

  @Requires("threads")
  @Symbol("mincc_java_big_divide_blocking")
  private static native void divideBlocking(long[] quotient, int quotientCount, long[] remainder,
                                            int remainderCount, long[] a, int aCount, long[] b,
                                            int bCount);
}
