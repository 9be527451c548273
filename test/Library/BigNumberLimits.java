// Big numbers at the limits of their scale, and with a null operand.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.math.*;

public class BigNumberLimits {
  public static void main(String[] arguments) {
    BigDecimal price = new BigDecimal("2.50");
    Show.values(price.movePointLeft(0) == price, new BigDecimal("2E2").movePointRight(0));
    Show.values(BigDecimal.ZERO.setScale(Integer.MIN_VALUE));
    try {
      Show.values(BigDecimal.valueOf(-7, Integer.MAX_VALUE - 2).toPlainString().length());
    } catch (OutOfMemoryError error) {
      Show.values(error);
    }
    try {
      Show.values(BigInteger.ZERO.multiply(null));
    } catch (NullPointerException thrown) {
      Show.values("null");
    }

    // A result may be representable although an intermediate scale is not.
    BigDecimal tiny = BigDecimal.valueOf(1000, Integer.MAX_VALUE);
    BigDecimal huge = BigDecimal.valueOf(1200, Integer.MIN_VALUE);
    MathContext threeDigits = new MathContext(3);
    Show.outcome(() -> tiny.divide(BigDecimal.valueOf(3), threeDigits));
    Show.outcome(() -> tiny.intValueExact());
    Show.outcome(() -> new BigDecimal("0.5").multiply(BigDecimal.valueOf(0, Integer.MAX_VALUE)));
    Show.outcome(() -> huge.divideToIntegralValue(new BigDecimal("4E+3"), threeDigits));
    Show.outcome(() -> new BigDecimal("1E+900000000").remainder(new BigDecimal(7), threeDigits));
    Show.outcome(() -> new BigDecimal("1000.5").divideToIntegralValue(BigDecimal.ONE, threeDigits));
    Show.outcome(() -> new BigDecimal("10e2147483648", new MathContext(1)));
  }
}
