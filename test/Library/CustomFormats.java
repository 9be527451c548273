// Formattable, the conversion %a, and the locale and matches of a Scanner.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class CustomFormats {
  public static void main(String[] arguments) {
    Locale.setDefault(Locale.US);
    Formattable custom = (out, flags, width,
                          precision) -> out.format("[%d %d %d %.1f]", flags, width, precision, 1.5);
    Show.values(String.format(Locale.GERMANY, "%s %-#7.2S", custom, custom));
    for (double value :
         new double[] {0, -1, 0x1.ff8p3, 0x1.28p0, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN})
      Show.values(String.format("%a %<.0a %<+.2A %<.15a %<012.3a %<12a", value));
    Show.values(String.format(Locale.of("tr"), "%S", "i"));

    Scanner scanner = new Scanner("1.234,5 1.5 a=1, b=22 rest").useLocale(Locale.GERMANY);
    Show.values(scanner.locale(), scanner.nextDouble(), scanner.hasNextDouble(), scanner.next(),
                scanner.match().group());
    Show.values(scanner.findAll("(?<key>\\w)=(\\d+)")
                    .map(match -> match.group("key") + match.group(2) + match.start())
                    .toList());
    Show.outcome(() -> scanner.match());
    Show.values(new Scanner("ab").findAll("a?").map(match -> match.group()).toList());
  }
}
