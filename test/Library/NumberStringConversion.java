// Formatting and parsing of primitive numbers.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class NumberStringConversion {
  public static void main(String[] arguments) {
    Show.values(100.0, 0.001, 1.0E-4, 9999999.0, 1.0E7, 2e23, -0.0, 0.1 + 0.2, 0.0 / 0, -1.0 / 0);
    Show.values(Double.MIN_VALUE, 2 * Double.MIN_VALUE, Double.MAX_VALUE, Math.scalb(1.0, -44));
    Show.values(0.1f, Float.MIN_VALUE, Float.MAX_VALUE, 1.0E10f, (double)0.1f,
                Double.toHexString(0.1));
    Show.values(Long.MIN_VALUE, Integer.toString(-255, 16), Integer.toBinaryString(-2),
                Long.toUnsignedString(-1));
    Show.values(Integer.parseInt("-2147483648"), Long.parseLong("+zz", 36),
                Integer.decode("-0x1F"));
    Show.values(Double.parseDouble(" 1e3d "), Double.parseDouble("0x1.8p1"),
                Float.parseFloat("1.00000017881393421"));
    for (String invalid : new String[] {"", "-", "2147483648", " 1", null})
      Show.outcome(() -> Integer.parseInt(invalid));
    for (String invalid : new String[] {" ", "1.2.3", "inf", "1e"})
      Show.outcome(() -> Double.parseDouble(invalid));
    for (String text : new String[] {"-0", "5.", "-.3", "12.7", "9007199254740993", "-."})
      Show.outcome(() -> Double.parseDouble(text) + " " + Float.parseFloat(text));
    Show.outcome(() -> Byte.parseByte("128"));
    Show.outcome(() -> Integer.parseUnsignedInt("4294967296"));
    long seed = 1;
    int failureCount = 0;
    for (int i = 0; i < 20000; i++) {
      double value = Double.longBitsToDouble(seed = seed * 6364136223846793005L + 1);
      failureCount += Double.compare(Double.parseDouble("" + value), value) == 0 ? 0 : 1;
    }
    Show.values(failureCount);
  }
}
