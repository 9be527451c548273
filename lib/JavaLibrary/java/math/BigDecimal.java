package java.math;

import java.util.Objects;
import mincc.Internal;

/** A decimal number of any precision: an integer, divided by ten to the power of a scale. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
  public static final BigDecimal ZERO = valueOf(0);
  public static final BigDecimal ONE = valueOf(1);
  public static final BigDecimal TWO = valueOf(2);
  public static final BigDecimal TEN = valueOf(10);

  @Deprecated public static final int ROUND_UP = 0;
  @Deprecated public static final int ROUND_DOWN = 1;
  @Deprecated public static final int ROUND_CEILING = 2;
  @Deprecated public static final int ROUND_FLOOR = 3;
  @Deprecated public static final int ROUND_HALF_UP = 4;
  @Deprecated public static final int ROUND_HALF_DOWN = 5;
  @Deprecated public static final int ROUND_HALF_EVEN = 6;
  @Deprecated public static final int ROUND_UNNECESSARY = 7;

  private static final class PowerOfTen {
    final int exponent;
    final BigInteger value;

    PowerOfTen(int exponent) {
      this.exponent = exponent;
      value = BigInteger.TEN.pow(exponent);
    }
  }

  /** Recently used powers of ten, each at its exponent modulo the length. */
  private static final PowerOfTen[] POWERS = new PowerOfTen[512];

  private final BigInteger unscaled;
  private final int scale;

  private BigDecimal(BigDecimal value) { this(value.unscaled, value.scale); }

  public BigDecimal(BigInteger unscaled, int scale) {
    this.unscaled = BigInteger.toExactClass(unscaled);
    this.scale = scale;
  }

  public BigDecimal(BigInteger unscaled, int scale, MathContext context) {
    this(new BigDecimal(unscaled, scale).round(context));
  }

  public BigDecimal(BigInteger value) { this(value, 0); }

  public BigDecimal(BigInteger value, MathContext context) { this(value, 0, context); }

  public BigDecimal(int value) { this(BigInteger.valueOf(value)); }

  public BigDecimal(int value, MathContext context) { this(BigInteger.valueOf(value), context); }

  public BigDecimal(long value) { this(BigInteger.valueOf(value)); }

  public BigDecimal(long value, MathContext context) { this(BigInteger.valueOf(value), context); }

  public BigDecimal(double value) { this(fromDouble(value)); }

  public BigDecimal(double value, MathContext context) { this(fromDouble(value).round(context)); }

  public BigDecimal(String text) { this(DecimalText.parse(text)); }

  public BigDecimal(String text, MathContext context) { this(DecimalText.parse(text, context)); }

  public BigDecimal(char[] text) { this(new String(text)); }

  public BigDecimal(char[] text, MathContext context) { this(new String(text), context); }

  public BigDecimal(char[] text, int offset, int count) {
    this(DecimalText.copyRange(text, offset, count));
  }

  public BigDecimal(char[] text, int offset, int count, MathContext context) {
    this(DecimalText.copyRange(text, offset, count), context);
  }

  public static BigDecimal valueOf(long value) { return new BigDecimal(value); }

  public static BigDecimal valueOf(long unscaled, int scale) {
    return new BigDecimal(BigInteger.valueOf(unscaled), scale);
  }

  public static BigDecimal valueOf(double value) {
    return new BigDecimal(Double.toString(checkFinite(value)));
  }

  // Parts.

  public BigInteger unscaledValue() { return unscaled; }

  public int scale() { return scale; }

  public int signum() { return unscaled.signum(); }

  public int precision() {
    BigInteger magnitude = unscaled.abs();
    // The fraction is just under log10(2), so this is at most one digit short.
    int digits = (int)(magnitude.bitLength() * 1292913986L >> 32);
    while (magnitude.compareTo(powerOfTen(digits)) >= 0)
      digits++;
    return Math.max(digits, 1);
  }

  public BigDecimal ulp() { return valueOf(1, scale); }

  // Exact arithmetic.

  public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }

  public BigDecimal plus() { return this; }

  public BigDecimal abs() { return signum() < 0 ? negate() : this; }

  public BigDecimal add(BigDecimal other) {
    int commonScale = Math.max(scale, other.scale);
    return new BigDecimal(rescale(commonScale).add(other.rescale(commonScale)), commonScale);
  }

  public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }

  public BigDecimal multiply(BigDecimal other) {
    long productScale = (long)scale + other.scale;
    return of(unscaled.multiply(other.unscaled),
              signum() == 0 ? productScale : checkScale(productScale));
  }

  public BigDecimal pow(int exponent) {
    if (exponent < 0 || exponent > 999_999_999)
      throw new ArithmeticException("Invalid operation");
    return of(unscaled.pow(exponent), (long)scale * exponent);
  }

  public BigDecimal divide(BigDecimal divisor) {
    checkDivisor(divisor);
    // The quotient terminates only if the divisor, in lowest terms, has no prime factors but 2 and
    // 5.
    int extraDigits = divisor.unscaled.bitLength();
    BigInteger[] division =
        unscaled.multiply(powerOfTen(extraDigits)).divideAndRemainder(divisor.unscaled);
    if (division[1].signum() != 0)
      throw new ArithmeticException(
          "Non-terminating decimal expansion; no exact representable decimal result.");
    long preferredScale = (long)scale - divisor.scale;
    return stripZeros(division[0], preferredScale + extraDigits, preferredScale);
  }

  public BigDecimal divideToIntegralValue(BigDecimal divisor) {
    long preferredScale = (long)scale - divisor.scale;
    if (abs().compareTo(divisor.abs()) < 0)
      return of(BigInteger.ZERO, preferredScale);
    checkDivisor(divisor);
    BigDecimal integerPart = divide(divisor, 0, RoundingMode.DOWN);
    return preferredScale >= 0 ? integerPart.setScale((int)preferredScale)
                               : stripZeros(integerPart.unscaled, 0, preferredScale);
  }

  public BigDecimal remainder(BigDecimal divisor) { return divideAndRemainder(divisor)[1]; }

  public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
    return withRemainder(divideToIntegralValue(divisor), divisor);
  }

  // Arithmetic to a scale.

  public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
    return divide(divisor, scale, mode);
  }

  public BigDecimal divide(BigDecimal divisor, int newScale, RoundingMode mode) {
    Objects.requireNonNull(mode);
    long shift = (long)newScale + divisor.scale - scale;
    BigInteger numerator = multiplyByPowerOfTen(unscaled, Math.max(shift, 0));
    BigInteger denominator = multiplyByPowerOfTen(divisor.unscaled, Math.max(-shift, 0));
    // The JDK's message depends on whether it would divide longs or BigIntegers.
    if (divisor.signum() == 0 && numerator.bitLength() < 64 && Math.abs(shift) < 19)
      throw new ArithmeticException("/ by zero");
    return new BigDecimal(divideAndRound(numerator, denominator, mode), newScale);
  }

  @Deprecated
  public BigDecimal divide(BigDecimal divisor, int mode) {
    return divide(divisor, scale, mode);
  }

  @Deprecated
  public BigDecimal divide(BigDecimal divisor, int newScale, int mode) {
    return divide(divisor, newScale, toRoundingMode(mode));
  }

  public BigDecimal setScale(int newScale) { return setScale(newScale, RoundingMode.UNNECESSARY); }

  public BigDecimal setScale(int newScale, RoundingMode mode) {
    Objects.requireNonNull(mode);
    if (newScale == scale)
      return this;
    return new BigDecimal(newScale > scale || signum() == 0
                              ? rescale(newScale)
                              : divideAndRound(unscaled, powerOfTen((long)scale - newScale), mode),
                          newScale);
  }

  @Deprecated
  public BigDecimal setScale(int newScale, int mode) {
    return setScale(newScale, toRoundingMode(mode));
  }

  public BigDecimal scaleByPowerOfTen(int exponent) { return of(unscaled, (long)scale - exponent); }

  public BigDecimal movePointLeft(int distance) { return movePoint(distance); }

  public BigDecimal movePointRight(int distance) { return movePoint(-(long)distance); }

  public BigDecimal stripTrailingZeros() {
    return signum() == 0 ? ZERO : stripZeros(unscaled, scale, Long.MIN_VALUE);
  }

  // Arithmetic to a precision.

  public BigDecimal round(MathContext context) { return roundAtScale(scale, context); }

  public BigDecimal plus(MathContext context) { return round(context); }

  public BigDecimal negate(MathContext context) { return negate().round(context); }

  public BigDecimal abs(MathContext context) { return abs().round(context); }

  public BigDecimal add(BigDecimal other, MathContext context) {
    return withoutNegligibleDigits(other, context)
        .add(other.withoutNegligibleDigits(this, context))
        .round(context);
  }

  public BigDecimal subtract(BigDecimal other, MathContext context) {
    return add(other.negate(), context);
  }

  public BigDecimal multiply(BigDecimal other, MathContext context) {
    return multiply(other).round(context);
  }

  public BigDecimal divide(BigDecimal divisor, MathContext context) {
    if (context.getPrecision() == 0)
      return divide(divisor);
    checkDivisor(divisor);
    long extraDigits = Math.max(context.getPrecision() + 1L + divisor.precision() - precision(), 0);
    BigInteger[] division =
        multiplyByPowerOfTen(unscaled, extraDigits).divideAndRemainder(divisor.unscaled);
    long preferredScale = (long)scale - divisor.scale;
    return roundResult(division[0], division[1].signum() == 0, preferredScale + extraDigits,
                       preferredScale, context);
  }

  public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) {
    int precision = context.getPrecision();
    if (precision == 0 || countIntegerDigits() - divisor.countIntegerDigits() < precision ||
        signum() == 0)
      return divideToIntegralValue(divisor).round(context);
    // The quotient has at least `precision` digits before the point, and any others must be zeros.
    BigDecimal integerPart = divide(divisor, new MathContext(precision, RoundingMode.DOWN));
    if (subtract(integerPart.multiply(divisor)).abs().compareTo(divisor.abs()) >= 0)
      throw new ArithmeticException("Division impossible");
    long preferredScale = (long)scale - divisor.scale;
    long padding =
        Math.clamp(preferredScale - integerPart.scale, 0, precision - integerPart.precision());
    return stripZeros(multiplyByPowerOfTen(integerPart.unscaled, padding),
                      integerPart.scale + padding, preferredScale);
  }

  public BigDecimal remainder(BigDecimal divisor, MathContext context) {
    return divideAndRemainder(divisor, context)[1];
  }

  public BigDecimal[] divideAndRemainder(BigDecimal divisor, MathContext context) {
    return withRemainder(divideToIntegralValue(divisor, context), divisor);
  }

  /** The algorithm of ANSI X3.274, which Java's documentation prescribes. */
  public BigDecimal pow(int exponent, MathContext context) {
    if (context.getPrecision() == 0)
      return pow(exponent);
    int magnitude = Math.abs(exponent);
    int exponentDigits = valueOf(exponent).precision();
    if (exponentDigits > 9 || exponentDigits > context.getPrecision())
      throw new ArithmeticException("Invalid operation");
    MathContext workingContext =
        new MathContext(context.getPrecision() + exponentDigits + 1, context.getRoundingMode());
    BigDecimal power = ONE;
    for (int bit = Integer.highestOneBit(magnitude); bit != 0; bit >>= 1) {
      power = power.multiply(power, workingContext);
      if ((magnitude & bit) != 0)
        power = power.multiply(this, workingContext);
    }
    return (exponent < 0 ? ONE.divide(power, workingContext) : power).round(context);
  }

  public BigDecimal sqrt(MathContext context) {
    if (signum() < 0)
      throw new ArithmeticException("Attempted square root of negative BigDecimal");
    long extraDigits = context.getPrecision() == 0
                           ? 0
                           : Math.max(2L * context.getPrecision() + 2 - precision(), 0);
    extraDigits += (scale + extraDigits) & 1;
    BigInteger[] root = multiplyByPowerOfTen(unscaled, extraDigits).sqrtAndRemainder();
    boolean exact = root[1].signum() == 0;
    long rootScale = (scale + extraDigits) / 2;
    if (context.getPrecision() == 0 || context.getRoundingMode() == RoundingMode.UNNECESSARY) {
      if (!exact || context.getPrecision() > 0 &&
                        of(root[0], 0).stripTrailingZeros().precision() > context.getPrecision())
        throw new ArithmeticException("Computed square root not exact.");
    }
    BigDecimal result = roundResult(root[0], exact, rootScale, scale / 2, context);
    return stripZeros(result.unscaled, result.scale, scale / 2);
  }

  // Comparison.

  public int compareTo(BigDecimal other) {
    if (scale == other.scale || signum() != other.signum() || signum() == 0)
      return unscaled.compareTo(other.unscaled);
    int magnitudeOrder = Long.compare(countIntegerDigits(), other.countIntegerDigits());
    return magnitudeOrder != 0 ? magnitudeOrder * signum() : subtract(other).signum();
  }

  public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }

  public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }

  public boolean equals(Object other) {
    return other instanceof BigDecimal that && scale == that.scale &&
        unscaled.equals(that.unscaled);
  }

  public int hashCode() { return 31 * unscaled.hashCode() + scale; }

  // Conversion.

  public String toString() { return getExactText(); }

  /** The text of toString, which a subclass cannot change. */
  @Internal
  public final String getExactText() {
    return DecimalText.formatScientific(unscaled, scale, 1);
  }

  public String toEngineeringString() { return DecimalText.formatScientific(unscaled, scale, 3); }

  public String toPlainString() { return DecimalText.formatPlain(unscaled, scale); }

  public BigInteger toBigInteger() {
    return countIntegerDigits() <= 0 ? BigInteger.ZERO : setScale(0, RoundingMode.DOWN).unscaled;
  }

  public BigInteger toBigIntegerExact() { return setScale(0).unscaled; }

  public long longValue() {
    // 10^64 is a multiple of 2^64, so the low 64 bits are then zero.
    return scale <= -64 ? 0 : toBigInteger().longValue();
  }

  public int intValue() { return (int)longValue(); }

  public float floatValue() { return Float.parseFloat(getExactText()); }

  public double doubleValue() { return Double.parseDouble(getExactText()); }

  public long longValueExact() { return toLongExact(64); }

  public int intValueExact() { return (int)toLongExact(32); }

  public short shortValueExact() { return (short)toLongExact(16); }

  public byte byteValueExact() { return (byte)toLongExact(8); }

  private long toLongExact(int bits) {
    if (signum() != 0 && countIntegerDigits() <= 0)
      throw new ArithmeticException("Rounding necessary");
    BigInteger integerPart =
        signum() != 0 && countIntegerDigits() > 19 ? null : toBigIntegerExact();
    if (integerPart == null || integerPart.bitLength() >= bits)
      throw new ArithmeticException("Overflow");
    return integerPart.longValue();
  }

  /** The number of digits before the point, or minus the number of zeros after it. */
  private long countIntegerDigits() { return (long)precision() - scale; }

  private BigInteger rescale(int largerScale) {
    return multiplyByPowerOfTen(unscaled, (long)largerScale - scale);
  }

  private BigDecimal movePoint(long leftDistance) {
    BigDecimal moved = leftDistance == 0 ? this : of(unscaled, scale + leftDistance);
    return moved.scale < 0 ? moved.setScale(0) : moved;
  }

  private BigDecimal[] withRemainder(BigDecimal integerPart, BigDecimal divisor) {
    return new BigDecimal[] {integerPart, subtract(integerPart.multiply(divisor))};
  }

  /**
   * Replaces an addend far below the last digit of the rounded sum by a sticky digit with its sign.
   */
  private BigDecimal withoutNegligibleDigits(BigDecimal other, MathContext context) {
    if (context.getPrecision() == 0 || other.signum() == 0 || scale <= other.scale)
      return this;
    long stickyScale =
        Math.max(other.scale, context.getPrecision() - other.countIntegerDigits()) + 3;
    return -countIntegerDigits() > stickyScale ? of(BigInteger.valueOf(signum()), stickyScale)
                                               : this;
  }

  private void checkDivisor(BigDecimal divisor) {
    if (divisor.signum() == 0)
      throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
  }

  /** Rounds the number with these digits at {@code exactScale}, which may exceed an int. */
  private BigDecimal roundAtScale(long exactScale, MathContext context) {
    int excess = context.getPrecision() == 0 ? 0 : precision() - context.getPrecision();
    if (excess <= 0)
      return exactScale == scale ? this : of(unscaled, exactScale);
    // Rounding up can add a digit (99.9 to 100), so round again.
    return new BigDecimal(divideAndRound(unscaled, powerOfTen(excess), context.getRoundingMode()))
        .roundAtScale(exactScale - excess, context);
  }

  /**
   * Rounds a truncated quotient or root, which has more digits than the precision of
   * {@code context}.
   */
  private static BigDecimal roundResult(BigInteger digits, boolean exact, long scale,
                                        long preferredScale, MathContext context) {
    if (exact)
      return stripZeros(digits, scale, preferredScale).round(context);
    // Append a sticky digit, which records that the result is inexact.
    return new BigDecimal(digits.multiply(BigInteger.TEN).add(BigInteger.valueOf(digits.signum())))
        .roundAtScale(scale + 1, context);
  }

  /**
   * Removes trailing zeros, in groups of halving size, while the scale remains at least
   * {@code minScale}.
   */
  private static BigDecimal stripZeros(BigInteger digits, long scale, long minScale) {
    if (digits.signum() == 0)
      return of(digits, minScale);
    for (int group = Integer.highestOneBit(digits.getLowestSetBit()); group > 0; group >>= 1) {
      if (scale - group < minScale || digits.getLowestSetBit() < group)
        continue;
      BigInteger[] division = digits.divideAndRemainder(powerOfTen(group));
      if (division[1].signum() == 0) {
        digits = division[0];
        scale -= group;
      }
    }
    return of(digits, scale);
  }

  private static BigInteger divideAndRound(BigInteger numerator, BigInteger denominator,
                                           RoundingMode mode) {
    BigInteger[] division = numerator.divideAndRemainder(denominator);
    if (division[1].signum() == 0)
      return division[0];
    int sign = numerator.signum() * denominator.signum();
    int comparisonToHalf = division[1].abs().shiftLeft(1).compareTo(denominator.abs());
    return mode.roundsAwayFromZero(sign, comparisonToHalf, division[0].testBit(0))
        ? division[0].add(BigInteger.valueOf(sign))
        : division[0];
  }

  private static BigDecimal of(BigInteger unscaled, long scale) {
    return new BigDecimal(unscaled, unscaled.signum() == 0
                                        ? Math.clamp(scale, Integer.MIN_VALUE, Integer.MAX_VALUE)
                                        : checkScale(scale));
  }

  private static int checkScale(long scale) {
    if (scale != (int)scale)
      throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
    return (int)scale;
  }

  private static BigDecimal fromDouble(double value) {
    if (checkFinite(value) == 0)
      return new BigDecimal(0);
    int exponent = Math.getExponent(value) - 52;
    long significand = (long)Math.scalb(value, -exponent);
    exponent += Long.numberOfTrailingZeros(significand);
    BigInteger odd = BigInteger.valueOf(significand >> Long.numberOfTrailingZeros(significand));
    return exponent >= 0
        ? new BigDecimal(odd.shiftLeft(exponent))
        : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
  }

  private static double checkFinite(double value) {
    if (!Double.isFinite(value))
      throw new NumberFormatException("Infinite or NaN");
    return value;
  }

  private static RoundingMode toRoundingMode(int code) {
    if (code < ROUND_UP || code > ROUND_UNNECESSARY)
      throw new IllegalArgumentException("Invalid rounding mode");
    return RoundingMode.valueOf(code);
  }

  private static BigInteger multiplyByPowerOfTen(BigInteger value, long exponent) {
    return exponent == 0 || value.signum() == 0 ? value : value.multiply(powerOfTen(exponent));
  }

  private static BigInteger powerOfTen(long exponent) {
    if (exponent > Integer.MAX_VALUE)
      throw new ArithmeticException("Underflow");
    int slot = (int)exponent % POWERS.length;
    PowerOfTen power = POWERS[slot];
    if (power == null || power.exponent != exponent)
      POWERS[slot] = power = new PowerOfTen((int)exponent);
    return power.value;
  }
}
