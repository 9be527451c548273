// The less common operations of numbers, strings, versions and matchers.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.math.*;
import java.util.*;
import java.util.regex.*;

public class LangConversions {
  static void testNumbers() {
    int hash = 0;
    for (int bits = 0; bits <= 0xFFFF; bits++) {
      float value = Float.float16ToFloat((short)bits);
      if (!Float.isNaN(value))
        hash = 31 * hash + Float.hashCode(value) + Float.floatToFloat16(value * 1.00049f);
    }
    Show.values(hash, Integer.compress(0xCAFEBABE, 0xFF00FFF0), Long.expand(0xCABAB, -0xFF1L << 40),
                Math.powExact(-2, 31), Math.unsignedPowExact(3L, 40), StrictMath.copySign(1, -2.0));
    Show.outcome(() -> Math.powExact(2, 31));
    Show.outcome(() -> Math.powExact(2L, -1));
    Show.outcome(() -> Math.unsignedPowExact(2, 32));
    Show.outcome(() -> Math.unsignedMultiplyExact(-1L, 2));
    Show.outcome(() -> Math.floorDivExact(Long.MIN_VALUE, -1));
    Show.outcome(() -> Byte.decode("-0x80") + " " + Short.decode("#7fff"));
    Show.outcome(() -> Byte.decode("0x80"));
    Show.outcome(() -> new MathContext("precision=3 roundingMode=UP"));
    Show.outcome(() -> new MathContext("precision=3"));
    Show.outcome(() -> new BigDecimal("x1.50y".toCharArray(), 1, 4));
    Show.outcome(() -> new BigDecimal(new char[1], 1, 4));
  }

  static void testStrings() {
    Show.outcome(() -> "a\\tb\\101\\477\\s\\\r\nc\\\\".translateEscapes());
    Show.outcome(() -> "\\q".translateEscapes());
    for (int limit = -1; limit <= 3; limit++)
      Show.values(List.of(":boo:::and:foo:".splitWithDelimiters(":+", limit)),
                  List.of("a,b,,".splitWithDelimiters(",", limit)));
    for (String text : List.of("9.0.1-ea+8-LTS", "25+-x", "25.0", "25+", "25--x", "25-a-b"))
      Show.outcome(()
                       -> Runtime.Version.parse(text) + " " +
                              Integer.signum(Runtime.Version.parse(text).compareTo(
                                  Runtime.Version.parse("25"))));
  }

  static void testMatcherBounds() {
    for (String regex :
         List.of("^b", "c$", "(?m)^b", "\\bb", "(?<=^a)b", "c(?=d$)", "c\\z", "c(?!d)")) {
      StringBuilder results = new StringBuilder(regex);
      for (int mode = 0; mode < 4; mode++) {
        Matcher matcher = Pattern.compile(regex).matcher("abcd").region(1, 3);
        matcher.useTransparentBounds(mode >= 2).useAnchoringBounds(mode % 2 == 0);
        results.append(matcher.find() ? " " + matcher.requireEnd() : " none");
      }
      Show.values(results);
    }
    Matcher matcher = Pattern.compile("[a-z]+").matcher("ab12cd34");
    Show.values(matcher.find(), matcher.usePattern(Pattern.compile("(\\d)+")).start(),
                matcher.find(), matcher.group(), matcher.group(1));
  }

  public static void main(String[] arguments) {
    testNumbers();
    testStrings();
    testMatcherBounds();
  }
}
