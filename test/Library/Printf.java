// Format strings: flags, widths, Java's rounding, and each kind of failure.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Formatter;

public class Printf {
  public static void main(String[] arguments) {
    System.out.printf("[%5d] [%-5d] [%05d] [%+d] [%,d] [%(d] [% d]%n", 42, 42, -42, 42, 1234567,
                      -42, 42);
    System.out.printf("[%x] [%#X] [%o] [%08x] [%x]%n", -1, 255L, 8, 255, (byte)-1);
    System.out.printf("[%.2f] [%.2f] [%.0f] [%,12.1f] [%08.2f] [%.20f]%n", 0.125, 1.005, 2.5,
                      1234.56, -3.14159, 0.1);
    System.out.printf("[%e] [%.2E] [%g] [%g] [%8f] [%+f]%n", 12345.678, 0.00009996, 0.0001, 1e7,
                      Double.NaN, 1.0 / 0);
    System.out.printf("[%-6s] [%.2S] [%b] [%c] [%c] [%d] [%5%]%n", "ab", "xyz", null, 'q', 0x1F600,
                      null);
    System.out.printf("%2$s %1$s %<s %s%n", "a", "b");
    Show.values(
        String.format("%,d %.1f %40s|", BigInteger.TEN.pow(20), new BigDecimal("2.25"), "right"));
    Show.values(new Formatter().format("%d", 1).format("%tQ", 86400000L));
    for (String invalid :
         new String[] {"%z", "%", "%-d", "%--3d", "%+ d", "%,s", "%.2d", "%3n", "%f", "%d%d", "%c"})
      Show.outcome(() -> String.format(invalid, -1));
    Show.outcome(() -> System.out.printf("printed first %d%n", "text"));
  }
}
