// DecimalFormat's patterns and its half-even rounding of the exact binary value.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.util.Locale;

public class DecimalFormats {
  public static void main(String[] arguments) {
    for (String pattern : new String[] {"0.00", "#.##", "#,###.0", "000", "0.0%", "0.00E0",
                                        "##0.#E00", "$0.00;(0)"}) {
      DecimalFormat format = new DecimalFormat(pattern);
      Show.values(format.format(0), format.format(0.125), format.format(0.135),
                  format.format(-1234567.891));
    }
    NumberFormat money = NumberFormat.getCurrencyInstance(Locale.US);
    Show.values(money.format(-1234.565), NumberFormat.getPercentInstance(Locale.US).format(0.256));
    money.setMaximumFractionDigits(0);
    money.setRoundingMode(RoundingMode.CEILING);
    Show.values(money.format(0.2), money.format(Long.MAX_VALUE));
    Show.outcome(() -> new DecimalFormat("0.0.0"));
    Show.outcome(() -> money.format("text"));

    FieldPosition fraction = new FieldPosition(NumberFormat.FRACTION_FIELD);
    Show.values(new DecimalFormat("#,##0.00").format(1234.5, new StringBuffer("x"), fraction),
                fraction);
    Show.values(new DecimalFormat("0.0").equals(new DecimalFormat("0.0")),
                new DecimalFormat("0.0").equals(new DecimalFormat("0.00")));
  }
}
