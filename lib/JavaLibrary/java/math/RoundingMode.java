package java.math;

/** A rule for rounding a number to fewer digits. */
public enum RoundingMode {
  UP,
  DOWN,
  CEILING,
  FLOOR,
  HALF_UP,
  HALF_DOWN,
  HALF_EVEN,
  UNNECESSARY;

  public static RoundingMode valueOf(int code) {
    if (code < 0 || code > 7)
      throw new IllegalArgumentException("argument out of range");
    return values()[code];
  }

  /**
   * Returns true if an inexact quotient rounds away from zero. {@code comparisonToHalf} compares
   * the discarded fraction with 0.5.
   */
  boolean roundsAwayFromZero(int sign, int comparisonToHalf, boolean odd) {
    if (this == UNNECESSARY)
      throw new ArithmeticException("Rounding necessary");
    if (this == UP || this == DOWN)
      return this == UP;
    if (this == CEILING || this == FLOOR)
      return sign > 0 == (this == CEILING);
    return comparisonToHalf != 0 ? comparisonToHalf > 0
                                 : this == HALF_UP || this == HALF_EVEN && odd;
  }
}
