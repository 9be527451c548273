// Invalid patterns of dates, and text that does not resolve to a date or time, throw exceptions.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.text.SimpleDateFormat;
import java.time.*;
import java.time.format.*;

public class DatePatterns {
  static DateTimeFormatter compile(String pattern) { return DateTimeFormatter.ofPattern(pattern); }

  public static void main(String[] arguments) {
    for (String pattern : new String[] {"ddd", "b", "'open", "#", "HH]", "MMMMM EEEEE yyyyy"}) {
      Show.outcome(() -> LocalDate.of(2024, 9, 5).format(compile(pattern)));
      Show.outcome(() -> new SimpleDateFormat(pattern).toPattern());
    }
    Show.outcome(() -> compile("MMM yy").format(YearMonth.of(2024, 9)));
    Show.outcome(() -> compile("EEEE").format(DayOfWeek.SUNDAY));
    Show.outcome(() -> compile("yyyy").format(Instant.EPOCH));

    for (String text : new String[] {"+12345-06-07", "-0045-03-15", "+2024-01-01", "-0000-01-01"})
      Show.outcome(() -> LocalDate.parse(text));
    Show.outcome(() -> LocalDate.parse("2024--2-9", compile("u-M-d")));
    Show.outcome(() -> LocalDate.parse("2024-02-29 061", compile("uuuu-MM-dd DDD")));
    Show.outcome(() -> LocalDate.parse("2024", compile("yyyy")));
    Show.outcome(() -> LocalDateTime.parse("2024-02-29t13:30"));
    Show.outcome(() -> LocalDateTime.parse("2024-02-29", compile("yyyy-MM-dd")));
    Show.outcome(() -> LocalDateTime.parse("2024-02-29 24:00", compile("yyyy-MM-dd HH:mm")));
    Show.outcome(() -> LocalTime.parse("13:30 AM", compile("HH:mm a")));
    Show.outcome(() -> LocalTime.parse("12", compile("hh")));
    Show.outcome(() -> new DateTimeParseException("", "", 0).initCause(new Error()).getCause());
  }
}
