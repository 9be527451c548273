package java.math;

import java.util.Random;

/** Primality tests and random prime generation. */
final class Primes {
  /** The product of the odd primes up to 41. */
  private static final long SMALL_PRIME_PRODUCT =
      3L * 5 * 7 * 11 * 13 * 17 * 19 * 23 * 29 * 31 * 37 * 41;
  /** From this bit length, a random prime is found by sieving upwards from one random start. */
  private static final int MIN_SIEVE_BITS = 95;
  /** The sieve rejects a candidate with a factor below this, without consuming random numbers. */
  private static final int SIEVE_LIMIT = 19200;

  private Primes() {}

  /** The Baillie-PSW test, which is exact below 2^64 and which no composite is known to pass. */
  static boolean isPrime(BigInteger n) {
    if (n.bitLength() <= 20)
      return isSmallPrime(n.intValue());
    if (!n.testBit(0) || hasSmallFactor(n) || !isStrongProbablePrime(n, BigInteger.TWO))
      return false;
    // Below 2^32, the bases 2, 7 and 61 make the test deterministic.
    if (n.bitLength() <= 32)
      return isStrongProbablePrime(n, BigInteger.valueOf(7)) &&
          isStrongProbablePrime(n, BigInteger.valueOf(61));
    return isStrongLucasProbablePrime(n);
  }

  /** Consumes the same random numbers as the JDK, so that a seed produces the same prime. */
  static BigInteger generatePrime(int bits, int certainty, Random random) {
    if (bits < 2)
      throw new ArithmeticException("bitLength < 2");
    while (true) {
      BigInteger prime = bits < MIN_SIEVE_BITS ? tryRandomCandidate(bits, certainty, random)
                                               : searchWithSieve(bits, certainty, random);
      if (prime != null && prime.bitLength() == bits)
        return prime;
    }
  }

  private static BigInteger tryRandomCandidate(int bits, int certainty, Random random) {
    BigInteger n = BigInteger.ZERO;
    for (int i = 0; i < bits; i += 32)
      n = n.shiftLeft(32).add(BigInteger.valueOf(random.nextInt() & 0xFFFFFFFFL));
    n = n.mod(BigInteger.ONE.shiftLeft(bits)).setBit(bits - 1);
    if (bits > 2)
      n = n.setBit(0);
    return bits < 4 || !(bits > 6 && hasSmallFactor(n)) && passesRandomTests(n, certainty, random)
        ? n
        : null;
  }

  private static BigInteger searchWithSieve(int bits, int certainty, Random random) {
    BigInteger start = new BigInteger(bits, random).setBit(bits - 1).clearBit(0);
    int width = bits / 20 * 128;
    for (; start.bitLength() == bits; start = start.add(BigInteger.valueOf(width))) {
      boolean[] composite = sieve(start, width);
      for (int offset = 1; offset < width; offset += 2) {
        BigInteger n = composite[offset] ? null : start.add(BigInteger.valueOf(offset));
        if (n != null && passesRandomTests(n, certainty, random))
          return n;
      }
    }
    return null;
  }

  private static boolean[] sieve(BigInteger start, int width) {
    boolean[] composite = new boolean[width];
    for (int prime = 3; prime < SIEVE_LIMIT; prime += 2)
      if (isSmallPrime(prime))
        for (int i = prime - start.remainder(BigInteger.valueOf(prime)).intValue(); i < width;
             i += prime)
          composite[i] = true;
    return composite;
  }

  private static boolean passesRandomTests(BigInteger n, int certainty, Random random) {
    int bits = n.bitLength();
    int maxRounds = bits < 100    ? 50
                    : bits < 256  ? 27
                    : bits < 512  ? 15
                    : bits < 768  ? 8
                    : bits < 1024 ? 4
                                  : 2;
    for (long rounds = Math.min(maxRounds, (certainty + 1L) / 2); rounds > 0;) {
      BigInteger base = new BigInteger(bits, random);
      if (base.bitLength() < 2 || base.compareTo(n) >= 0)
        continue;
      if (!isStrongProbablePrime(n, base))
        return false;
      rounds--;
    }
    return bits < 100 || isStrongLucasProbablePrime(n);
  }

  private static boolean isSmallPrime(int n) {
    for (int factor = 2; factor * factor <= n; factor++)
      if (n % factor == 0)
        return false;
    return n > 1;
  }

  private static boolean hasSmallFactor(BigInteger n) {
    return !n.gcd(BigInteger.valueOf(SMALL_PRIME_PRODUCT)).equals(BigInteger.ONE);
  }

  /** One iteration of the Miller-Rabin test. */
  private static boolean isStrongProbablePrime(BigInteger n, BigInteger base) {
    BigInteger minusOne = n.subtract(BigInteger.ONE);
    int trailingZeros = minusOne.getLowestSetBit();
    BigInteger power = base.modPow(minusOne.shiftRight(trailingZeros), n);
    if (power.equals(BigInteger.ONE))
      return true;
    while (!power.equals(minusOne) && --trailingZeros > 0)
      power = power.multiply(power).remainder(n);
    return trailingZeros > 0;
  }

  /** Uses the Lucas sequence V with Q = 1 and the least P for which P^2 - 4 is no square mod n. */
  private static boolean isStrongLucasProbablePrime(BigInteger n) {
    if (n.sqrtAndRemainder()[1].signum() == 0)
      return false;
    long p = 3;
    while (jacobi(p * p - 4, n) != -1)
      p++;
    BigInteger index = n.add(BigInteger.ONE);
    int trailingZeros = index.getLowestSetBit();
    BigInteger first = BigInteger.valueOf(p);
    BigInteger v = BigInteger.TWO;
    BigInteger vNext = first;
    for (int bit = index.bitLength() - 1; bit >= trailingZeros; bit--) {
      BigInteger vOdd = v.multiply(vNext).subtract(first).mod(n);
      vNext = index.testBit(bit) ? doubleIndex(vNext, n) : vNext;
      v = index.testBit(bit) ? vOdd : doubleIndex(v, n);
      if (!index.testBit(bit))
        vNext = vOdd;
    }
    // U is zero where 2 V(k + 1) = P V(k).
    boolean uIsZero = vNext.shiftLeft(1).subtract(first.multiply(v)).mod(n).signum() == 0;
    if (uIsZero && doubleIndex(v, n).equals(BigInteger.TWO))
      return true;
    for (; trailingZeros > 1 && v.signum() != 0; trailingZeros--)
      v = doubleIndex(v, n);
    return trailingZeros > 1;
  }

  private static BigInteger doubleIndex(BigInteger v, BigInteger n) {
    return v.multiply(v).subtract(BigInteger.TWO).mod(n);
  }

  /** The Jacobi symbol of a positive a over an odd n. */
  private static int jacobi(long a, BigInteger n) {
    int trailingZeros = Long.numberOfTrailingZeros(a);
    long odd = a >> trailingZeros;
    int low = n.intValue() & 7;
    boolean negated =
        (trailingZeros % 2 == 1 && (low == 3 || low == 5)) != (odd % 4 == 3 && low % 4 == 3);
    long remainder = n.remainder(BigInteger.valueOf(odd)).longValue();
    int symbol = odd == 1 ? 1 : remainder == 0 ? 0 : jacobi(remainder, BigInteger.valueOf(odd));
    return negated ? -symbol : symbol;
  }
}
