package java.util;

/**
 * The natural logarithm with exactly the rounding that Java specifies for {@code StrictMath}, on
 * which the last digit of a seeded {@code nextGaussian} depends.
 */
final class StrictLogarithm {
  private static final double LN2_HIGH = 0x1.62e42feep-1;
  private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

  private StrictLogarithm() {}

  /** For a positive normal x, which is split into 2^k * (1 + f) with 1 + f near 1. */
  static double of(double x) {
    long bits = Double.doubleToRawLongBits(x);
    int leading = (int)(bits >> 32) & 0xFFFFF;
    int exponent = (int)(bits >> 52) - 1023 + (leading >= 0x6A09C ? 1 : 0);
    double k = exponent;
    double f = Double.longBitsToDouble(bits - ((long)exponent << 52)) - 1;
    if (leading == 0 || leading >= 0xFFFFE)
      return k * LN2_HIGH - ((f * f * (0.5 - f * (1.0 / 3)) - k * LN2_LOW) - f);
    double s = f / (2 + f);
    double tail = evaluateSeriesTail(s * s);
    if (leading < 0x6147A || leading > 0x6B851)
      return k * LN2_HIGH - ((s * (f - tail) - k * LN2_LOW) - f);
    double halfSquare = 0.5 * f * f;
    return k * LN2_HIGH - ((halfSquare - (s * (halfSquare + tail) + k * LN2_LOW)) - f);
  }

  /** Approximates ln((1 + s) / (1 - s)) / s - 2, given z = s * s. */
  private static double evaluateSeriesTail(double z) {
    double w = z * z;
    double even =
        w * (0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3));
    double odd = 0x1.2492494229359p-2 + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3);
    return z * (0x1.5555555555593p-1 + w * odd) + even;
  }
}
