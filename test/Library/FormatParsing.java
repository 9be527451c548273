// Parsing with DecimalFormat and SimpleDateFormat.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.text.*;

public class FormatParsing {
  static void parseNumbers(NumberFormat format, String... texts) {
    for (String text : texts) {
      ParsePosition position = new ParsePosition(0);
      Show.values(format.parse(text, position), position.getIndex(), position.getErrorIndex());
    }
  }

  static void parseDates(String pattern, boolean lenient, String... texts) {
    DateFormat format = new SimpleDateFormat(pattern);
    format.setLenient(lenient);
    for (String text : texts)
      Show.outcome(() -> new SimpleDateFormat("yyyy-MM-dd HH:mm").format(format.parse(text)));
  }

  public static void main(String[] arguments) {
    parseNumbers(NumberFormat.getInstance(), "1,234.5x", "-0", "12,", "2.50E2", "1E400", "x", "NaN");
    parseNumbers(NumberFormat.getIntegerInstance(), "12.9");
    parseNumbers(NumberFormat.getPercentInstance(), "50%", "200%", "50");
    parseNumbers(new DecimalFormat("$0;($0)"), "($3)", "$3", "3");
    parseDates("yyyy-MM-dd", true, "2023-02-30", "2023-2-3 rest", "2023/02/03");
    parseDates("yyyy-MM-dd", false, "2024-02-29", "2023-02-29");
    parseDates("yyyyMMddHHmm", true, "202401020304");
    parseDates("EEE, d MMM yyyy h:mm a", false, "friday, 3 September 2021 12:05 AM",
               "Mon, 3 Sep 2021 1:05 PM");
  }
}
