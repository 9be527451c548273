package java.math;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import mincc.Checks;
import mincc.Machine;

/** An integer of any size, held as a sign and a magnitude. */
public class BigInteger extends Number implements Comparable<BigInteger> {
  private static final long[] EMPTY_WORDS = {};
  /** A magnitude has fewer than 2^31 bits. */
  private static final int MAX_WORDS = 1 << 25;

  public static final BigInteger ZERO = new BigInteger(0, EMPTY_WORDS);
  public static final BigInteger ONE = valueOf(1);
  public static final BigInteger TWO = valueOf(2);
  public static final BigInteger TEN = valueOf(10);

  private final int sign;
  /** The magnitude, least significant word first. Any words past the count are zero. */
  private final long[] words;
  private final int count;

  private BigInteger(int sign, long[] words) {
    int length = words.length;
    while (length > 0 && words[length - 1] == 0)
      length--;
    if (length >= MAX_WORDS && (length > MAX_WORDS || words[length - 1] < 0))
      throw createOverflowException();
    this.sign = length == 0 ? 0 : sign;
    this.words = words;
    count = length;
  }

  private BigInteger(BigInteger value) { this(value.sign, value.words); }

  public BigInteger(String text) { this(text, 10); }

  public BigInteger(String text, int radix) {
    this(text.startsWith("-") ? -1 : 1, IntegerText.parseMagnitude(text, radix));
  }

  public BigInteger(byte[] bytes) { this(bytes, 0, bytes.length); }

  public BigInteger(byte[] bytes, int from, int length) {
    this(fromTwosComplement(packSignedBytes(bytes, from, length)));
  }

  public BigInteger(int sign, byte[] magnitude) { this(sign, magnitude, 0, magnitude.length); }

  public BigInteger(int sign, byte[] magnitude, int from, int length) {
    this(checkSign(sign), packBytes(magnitude, from, length, 0));
    if (sign == 0 && count != 0)
      throw new NumberFormatException("signum-magnitude mismatch");
  }

  public BigInteger(int bits, Random random) { this(1, generateRandomBytes(bits, random)); }

  public BigInteger(int bits, int certainty, Random random) {
    this(Primes.generatePrime(bits, certainty, random));
  }

  public static BigInteger valueOf(long value) {
    return value == 0 ? ZERO : new BigInteger(value < 0 ? -1 : 1, new long[] {Math.abs(value)});
  }

  public static BigInteger probablePrime(int bits, Random random) {
    return Primes.generatePrime(bits, 100, random);
  }

  // Arithmetic.

  public int signum() { return sign; }

  public BigInteger negate() { return new BigInteger(-sign, words); }

  public BigInteger abs() { return sign < 0 ? negate() : this; }

  public BigInteger add(BigInteger other) { return addSigned(other, other.sign); }

  public BigInteger subtract(BigInteger other) { return addSigned(other, -other.sign); }

  public BigInteger multiply(BigInteger other) {
    if (other.sign == 0 || sign == 0)
      return ZERO;
    if (count + other.count > MAX_WORDS + 1)
      throw createOverflowException();
    long[] product = new long[count + other.count];
    Magnitudes.multiply(product, words, count, other.words, other.count);
    return new BigInteger(sign * other.sign, product);
  }

  public BigInteger parallelMultiply(BigInteger other) { return multiply(other); }

  public BigInteger divide(BigInteger divisor) {
    long[] quotient = new long[count];
    divideInto(quotient, EMPTY_WORDS, divisor);
    return new BigInteger(sign * divisor.sign, quotient);
  }

  public BigInteger remainder(BigInteger divisor) {
    long[] remainder = new long[Math.min(count, divisor.count)];
    divideInto(EMPTY_WORDS, remainder, divisor);
    return new BigInteger(sign, remainder);
  }

  public BigInteger[] divideAndRemainder(BigInteger divisor) {
    long[] quotient = new long[count];
    long[] remainder = new long[Math.min(count, divisor.count)];
    divideInto(quotient, remainder, divisor);
    return new BigInteger[] {new BigInteger(sign * divisor.sign, quotient),
                             new BigInteger(sign, remainder)};
  }

  public BigInteger mod(BigInteger modulus) {
    checkModulus(modulus);
    BigInteger remainder = remainder(modulus);
    return remainder.sign < 0 ? remainder.add(modulus) : remainder;
  }

  public BigInteger pow(int exponent) {
    if (exponent < 0)
      throw new ArithmeticException("Negative exponent");
    if (sign == 0)
      return exponent == 0 ? ONE : this;
    if ((long)(getMagnitudeBitLength() - 1) * exponent >= Integer.MAX_VALUE)
      throw createOverflowException();
    // Factors of two cost only a shift.
    int trailingZeros = getLowestSetBit();
    BigInteger odd = shiftRight(trailingZeros);
    BigInteger power = ONE;
    for (int bit = Integer.highestOneBit(exponent); bit != 0; bit >>= 1) {
      power = power.multiply(power);
      if ((exponent & bit) != 0)
        power = power.multiply(odd);
    }
    return power.shiftLeft(trailingZeros * exponent);
  }

  public BigInteger sqrt() {
    if (sign < 0)
      throw new ArithmeticException("Negative BigInteger");
    if (getMagnitudeBitLength() <= 52)
      return valueOf((long)Math.sqrt(longValue()));
    // Starting from the root of the upper half, one Newton iteration is almost exact.
    int shift = getMagnitudeBitLength() / 4 - 1;
    BigInteger root = shiftRight(2 * shift).sqrt().add(ONE).shiftLeft(shift);
    root = root.add(divide(root)).shiftRight(1);
    while (root.multiply(root).compareTo(this) > 0)
      root = root.subtract(ONE);
    return root;
  }

  public BigInteger[] sqrtAndRemainder() {
    BigInteger root = sqrt();
    return new BigInteger[] {root, subtract(root.multiply(root))};
  }

  public BigInteger gcd(BigInteger other) {
    if (other.sign == 0 || sign == 0)
      return add(other).abs();
    long[] divisor = new long[Math.min(count, other.count)];
    Magnitudes.gcd(divisor, words, count, other.words, other.count);
    return new BigInteger(1, divisor);
  }

  public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
    BigInteger base = mod(modulus);
    long[] power = new long[modulus.count];
    Magnitudes.modularPower(power, base.words, base.count, exponent.words, exponent.count,
                            modulus.words, modulus.count);
    BigInteger result = new BigInteger(1, power);
    return exponent.sign < 0 ? result.modInverse(modulus) : result;
  }

  /** The extended Euclidean algorithm. */
  public BigInteger modInverse(BigInteger modulus) {
    BigInteger larger = modulus;
    BigInteger smaller = mod(modulus);
    BigInteger largerFactor = ZERO;
    BigInteger smallerFactor = ONE;
    while (smaller.sign != 0) {
      BigInteger[] division = larger.divideAndRemainder(smaller);
      BigInteger factor = largerFactor.subtract(division[0].multiply(smallerFactor));
      larger = smaller;
      largerFactor = smallerFactor;
      smaller = division[1];
      smallerFactor = factor;
    }
    if (!larger.equals(ONE))
      throw new ArithmeticException("BigInteger not invertible.");
    return largerFactor.mod(modulus);
  }

  public boolean isProbablePrime(int certainty) { return certainty <= 0 || Primes.isPrime(abs()); }

  public BigInteger nextProbablePrime() {
    if (sign < 0)
      throw new ArithmeticException("start < 0: " + this);
    BigInteger candidate = add(ONE);
    while (!Primes.isPrime(candidate))
      candidate = candidate.add(ONE);
    return candidate;
  }

  // Bit operations, on the infinitely sign-extended two's complement representation.

  public BigInteger shiftLeft(int distance) {
    return distance < 0 ? shiftRightBy(-(long)distance) : shiftLeftBy(distance);
  }

  public BigInteger shiftRight(int distance) {
    return distance < 0 ? shiftLeftBy(-(long)distance) : shiftRightBy(distance);
  }

  public BigInteger and(BigInteger other) { return applyBitwise(other, 0, -1); }

  public BigInteger or(BigInteger other) { return applyBitwise(other, -1, -1); }

  public BigInteger xor(BigInteger other) { return applyBitwise(other, -1, 0); }

  public BigInteger andNot(BigInteger other) { return and(other.not()); }

  public BigInteger not() { return negate().subtract(ONE); }

  public boolean testBit(int bit) {
    boolean set = (getWord(checkBit(bit) >> 6) >>> bit & 1) != 0;
    return sign < 0 && bit > getLowestSetBit() ? !set : set;
  }

  public BigInteger setBit(int bit) { return or(ONE.shiftLeftBy(checkBit(bit))); }

  public BigInteger clearBit(int bit) { return testBit(bit) ? flipBit(bit) : this; }

  public BigInteger flipBit(int bit) { return xor(ONE.shiftLeftBy(checkBit(bit))); }

  public int getLowestSetBit() {
    for (int i = 0; i < count; i++)
      if (words[i] != 0)
        return 64 * i + Long.numberOfTrailingZeros(words[i]);
    return -1;
  }

  public int bitLength() {
    int bits = getMagnitudeBitLength();
    return sign < 0 && getLowestSetBit() == bits - 1 ? bits - 1 : bits;
  }

  public int bitCount() {
    int bits = sign < 0 ? getLowestSetBit() - 1 : 0;
    for (int i = 0; i < count; i++)
      bits += Long.bitCount(words[i]);
    return bits;
  }

  // Comparison.

  public int compareTo(BigInteger other) {
    return sign == other.sign ? sign * compareMagnitudes(other) : sign < other.sign ? -1 : 1;
  }

  public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }

  public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }

  public boolean equals(Object other) {
    return other instanceof BigInteger that && sign == that.sign && compareMagnitudes(that) == 0;
  }

  public int hashCode() {
    int hash = 0;
    for (int i = count - 1; i >= 0; i--)
      hash = 31 * (31 * hash + (int)(words[i] >>> 32)) + (int)words[i];
    return sign * hash;
  }

  // Conversion.

  public String toString() { return toString(10); }

  public String toString(int radix) {
    return IntegerText.format(sign, words, count, radix < 2 || radix > 36 ? 10 : radix);
  }

  public byte[] toByteArray() {
    long[] complement = toTwosComplement(count + 1);
    byte[] bytes = new byte[bitLength() / 8 + 1];
    for (int i = 0; i < bytes.length; i++)
      bytes[bytes.length - 1 - i] = (byte)(complement[i / 8] >>> (8 * i));
    return bytes;
  }

  public int intValue() { return (int)(sign * getWord(0)); }

  public long longValue() { return sign * getWord(0); }

  public float floatValue() {
    int discardedBits = Math.max(getMagnitudeBitLength() - 63, 0);
    return Math.scalb((float)getLeadingBits(discardedBits), discardedBits);
  }

  public double doubleValue() {
    int discardedBits = Math.max(getMagnitudeBitLength() - 63, 0);
    return Math.scalb((double)getLeadingBits(discardedBits), discardedBits);
  }

  public long longValueExact() { return toLongExact(64, "long"); }

  public int intValueExact() { return (int)toLongExact(32, "int"); }

  public short shortValueExact() { return (short)toLongExact(16, "short"); }

  public byte byteValueExact() { return (byte)toLongExact(8, "byte"); }

  /**
   * Returns an equal value whose class is exactly BigInteger, so that it has no overriding methods.
   */
  static BigInteger toExactClass(BigInteger value) {
    return Machine.getType(Checks.requireNonNull(value)) == Machine.getType(ZERO)
        ? value
        : new BigInteger(value);
  }

  private long toLongExact(int bits, String type) {
    if (bitLength() >= bits)
      throw new ArithmeticException("BigInteger out of " + type + " range");
    return longValue();
  }

  /** The lowest bit is a sticky bit for the discarded ones, so the result rounds correctly. */
  private long getLeadingBits(int discardedBits) {
    return sign * (getWordAtBit(discardedBits) | (getLowestSetBit() < discardedBits ? 1 : 0));
  }

  private long getWord(int index) { return index >= 0 && index < count ? words[index] : 0; }

  /** The 64 bits of the magnitude from any position, which may be negative. */
  private long getWordAtBit(long position) {
    int index = (int)(position >> 6);
    return getWord(index) >>> position | getWord(index + 1) << 1 << ~position;
  }

  private int getMagnitudeBitLength() {
    return count == 0 ? 0 : 64 * count - Long.numberOfLeadingZeros(words[count - 1]);
  }

  private int compareMagnitudes(BigInteger other) {
    if (count != other.count)
      return count < other.count ? -1 : 1;
    for (int i = count - 1; i >= 0; i--)
      if (words[i] != other.words[i])
        return Long.compareUnsigned(words[i], other.words[i]);
    return 0;
  }

  private BigInteger addSigned(BigInteger other, int otherSign) {
    if (otherSign == 0)
      return this;
    boolean isThisLarger = sign == otherSign ? count >= other.count : compareMagnitudes(other) >= 0;
    BigInteger large = isThisLarger ? this : other;
    BigInteger small = isThisLarger ? other : this;
    long[] result = new long[large.count + 1];
    if (sign == otherSign)
      result[large.count] =
          Magnitudes.add(result, large.words, large.count, small.words, small.count);
    else
      Magnitudes.subtract(result, large.words, large.count, small.words, small.count);
    return new BigInteger(isThisLarger ? sign : otherSign, result);
  }

  private void divideInto(long[] quotient, long[] remainder, BigInteger divisor) {
    if (divisor.sign == 0)
      throw new ArithmeticException("BigInteger divide by zero");
    Magnitudes.divide(quotient, quotient.length, remainder, remainder.length, words, count,
                      divisor.words, divisor.count);
  }

  private BigInteger shiftLeftBy(long distance) {
    if (sign == 0 || distance == 0)
      return this;
    if (getMagnitudeBitLength() + distance > Integer.MAX_VALUE)
      throw createOverflowException();
    return extractBits(-distance);
  }

  /** Rounds towards negative infinity. */
  private BigInteger shiftRightBy(long distance) {
    if (distance == 0)
      return this;
    BigInteger truncated = extractBits(distance);
    return sign < 0 && getLowestSetBit() < distance ? truncated.subtract(ONE) : truncated;
  }

  private BigInteger extractBits(long fromBit) {
    long[] result = new long[(int)Math.max((getMagnitudeBitLength() - fromBit + 63) >> 6, 0)];
    for (int i = 0; i < result.length; i++)
      result[i] = getWordAtBit(fromBit + 64L * i);
    return new BigInteger(sign, result);
  }

  /** Computes {@code (a ^ b) & xorMask | a & b & andMask}, where each mask is 0 or -1. */
  private BigInteger applyBitwise(BigInteger other, long xorMask, long andMask) {
    int length = Math.max(count, other.count) + 1;
    long[] a = toTwosComplement(length);
    long[] b = other.toTwosComplement(length);
    for (int i = 0; i < length; i++)
      a[i] = (a[i] ^ b[i]) & xorMask | a[i] & b[i] & andMask;
    return fromTwosComplement(a);
  }

  private long[] toTwosComplement(int length) {
    long[] result = Arrays.copyOf(words, length);
    return sign < 0 ? negateWords(result) : result;
  }

  private static BigInteger fromTwosComplement(long[] words) {
    return words[words.length - 1] < 0 ? new BigInteger(-1, negateWords(words))
                                       : new BigInteger(1, words);
  }

  private static long[] negateWords(long[] words) {
    long carry = 1;
    for (int i = 0; i < words.length; i++) {
      words[i] = ~words[i] + carry;
      if (words[i] != 0)
        carry = 0;
    }
    return words;
  }

  private static long[] packSignedBytes(byte[] bytes, int from, int length) {
    if (bytes.length == 0)
      throw new NumberFormatException("Zero length BigInteger");
    Objects.checkFromIndexSize(from, length, bytes.length);
    return packBytes(bytes, from, length, length > 0 && bytes[from] < 0 ? -1 : 0);
  }

  /** Packs big-endian bytes into words, with at least one byte of {@code padding} above them. */
  private static long[] packBytes(byte[] bytes, int from, int length, long padding) {
    Objects.checkFromIndexSize(from, length, bytes.length);
    long[] words = new long[length / 8 + 1];
    words[length / 8] = padding << (8 * length);
    for (int i = 0; i < length; i++)
      words[i / 8] |= (bytes[from + length - 1 - i] & 0xFFL) << (8 * i);
    return words;
  }

  private static byte[] generateRandomBytes(int bits, Random random) {
    if (bits < 0)
      throw new IllegalArgumentException("numBits must be non-negative");
    byte[] bytes = new byte[(bits + 7) >>> 3];
    if (bits > 0) {
      random.nextBytes(bytes);
      bytes[0] &= (byte)(0xFF >> (-bits & 7));
    }
    return bytes;
  }

  private static int checkSign(int sign) {
    if (sign < -1 || sign > 1)
      throw new NumberFormatException("Invalid signum value");
    return sign;
  }

  private static int checkBit(int bit) {
    if (bit < 0)
      throw new ArithmeticException("Negative bit address");
    return bit;
  }

  private static void checkModulus(BigInteger modulus) {
    if (modulus.sign <= 0)
      throw new ArithmeticException("BigInteger: modulus not positive");
  }

  static ArithmeticException createOverflowException() {
    return new ArithmeticException("BigInteger would overflow supported range");
  }
}
