// A value's characters and digits do not depend on its toString.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.math.BigDecimal;
import java.math.BigInteger;

public class ToStringOverrides {
  record Letters(int length) implements CharSequence {
    public char charAt(int index) { return (char)('a' + index); }
    public CharSequence subSequence(int begin, int end) { return null; }
  }

  public static void main(String[] arguments) {
    CharSequence letters = new Letters(3);
    Show.values(new StringBuilder(letters).append(letters).insert(0, letters),
                "abc".contentEquals(letters), CharSequence.compare(letters, "abd"));
    BigDecimal price = new BigDecimal("2.5") {
      public String toString() { return "$" + toPlainString(); }
    };
    Show.values(price.doubleValue(), String.format("%s %<.2f", price));
    BigInteger overriding = new BigInteger("42") {
      public String toString() { return "?"; }
    };
    Show.values(new BigDecimal(overriding, 1));
  }
}
