// The final methods of java.text's formats call the overridable ones.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.math.BigInteger;
import java.text.*;
import java.util.Date;

public class FormatOverrides {
  static class Tagged extends NumberFormat {
    public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
      return out.append("double:" + value);
    }
    public StringBuffer format(long value, StringBuffer out, FieldPosition position) {
      return out.append("long:" + value);
    }
    public Number parse(String text, ParsePosition position) {
      position.setIndex(text.length());
      return text.length();
    }
  }

  public static void main(String[] arguments) {
    Format tagged = new Tagged();
    Show.values(tagged.format(1), tagged.format(2f), tagged.format(BigInteger.TEN));
    Show.outcome(() -> tagged.parseObject("four"));
    Show.outcome(() -> tagged.parseObject(""));
    NumberFormat bracketed = new DecimalFormat("0.0") {
      public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
        return super.format(value, out.append('<'), position).append('>');
      }
    };
    Show.values(bracketed.format(1.25), bracketed.format(3));
    DateFormat era = new SimpleDateFormat("yyyy") {
      public StringBuffer format(Date date, StringBuffer out, FieldPosition position) {
        return super.format(date, out, position).append(" AD");
      }
    };
    Show.values(era.format(1_000_000_000_000L));
  }
}
