// BigInteger and BigDecimal: signs, long operands, rounding, scales and invalid input.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.math.*;
import java.util.Random;

public class BigNumbers {
  static void checkIntegers() {
    BigInteger a = new BigInteger("-123456789012345678901234567890");
    BigInteger b = BigInteger.TWO.pow(70).add(BigInteger.valueOf(25));
    Show.values(a.add(b), a.multiply(b), a.divide(b), a.remainder(b), a.mod(b), a.gcd(b));
    Show.values(a.shiftRight(67), a.and(b), a.xor(b).toString(36), a.bitLength(), a.bitCount());
    Show.values(a.intValue(), a.doubleValue(), a.hashCode(), b.sqrt(),
                new BigInteger(a.toByteArray()));
    Show.values(a.modPow(b, b.shiftLeft(1)), a.modInverse(b), b.isProbablePrime(20),
                b.nextProbablePrime());
    Random random = new Random(1);
    BigInteger x = new BigInteger(30_000, random);
    BigInteger y = new BigInteger(11_000, random);
    Show.values(x.multiply(y).toString().hashCode(), x.divide(y).hashCode(),
                new BigInteger("" + x).equals(x));
    Show.outcome(() -> a.divide(BigInteger.ZERO));
    Show.outcome(() -> a.modInverse(BigInteger.TEN));
    Show.outcome(() -> a.longValueExact());
    Show.outcome(() -> new BigInteger("12x"));
  }

  static void checkDecimals() {
    BigDecimal price = new BigDecimal("19.990");
    BigDecimal three = BigDecimal.valueOf(3);
    Show.values(price.multiply(three), price.stripTrailingZeros(), price.pow(3),
                price.movePointLeft(9));
    Show.values(new BigDecimal(0.1), BigDecimal.valueOf(0.1),
                new BigDecimal("1e3").toPlainString());
    Show.values(price.equals(new BigDecimal("19.99")), price.compareTo(new BigDecimal("19.99")),
                price.remainder(three));
    Show.values(price.divide(three, MathContext.DECIMAL32), three.sqrt(new MathContext(30)));
    for (RoundingMode mode : RoundingMode.values())
      Show.outcome(
          () -> new BigDecimal("-2.5").setScale(0, mode) + " " + price.divide(three, 2, mode));
    Show.outcome(() -> price.divide(three));
    Show.outcome(() -> new BigDecimal("1.2.3"));
  }

  public static void main(String[] arguments) {
    checkIntegers();
    checkDecimals();
  }
}
