// The dates, times and durations of java.time: arithmetic, formatting, parsing and invalid input.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.time.*;
import java.time.format.*;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class DatesAndTimes {
  static void checkDates() {
    LocalDate leap = LocalDate.of(2024, 2, 29);
    LocalDate early = LocalDate.parse("1969-07-31");
    Show.values(leap.plusYears(1), early.plusMonths(7), leap.minusDays(800_000),
                leap.getDayOfWeek(), leap.hashCode());
    Show.values(Period.between(early, leap), leap.until(early),
                ChronoUnit.WEEKS.between(early, leap));
    Show.values(leap.getMonth().getDisplayName(TextStyle.SHORT, Locale.US), Year.isLeap(1900),
                YearMonth.of(2023, 2).atEndOfMonth());
    Show.outcome(() -> LocalDate.of(2023, 2, 29));
    Show.outcome(() -> LocalDate.of(2023, 4, 31));
    Show.outcome(() -> LocalDate.of(2023, 13, 1));
    Show.outcome(() -> leap.plus(Duration.ofHours(1)));
  }

  static void checkTimes() {
    LocalDateTime start = LocalDateTime.of(1999, 12, 31, 23, 30);
    LocalDateTime end = LocalDateTime.parse("2000-01-02T01:15:07.25");
    Duration gap = Duration.between(start, end);
    Show.values(end, gap, gap.negated(), gap.dividedBy(7), gap.toMinutesPart(), end.minus(gap));
    Show.values(start.toLocalTime().plusMinutes(45), start.until(end, ChronoUnit.DAYS),
                Instant.ofEpochMilli(-1));
    DateTimeFormatter full = DateTimeFormatter.ofPattern("EEEE d MMM ''yy 'at' hh:mm:ss.SSS a");
    Show.values(end.format(full), LocalDateTime.parse(end.format(full), full));
    DateTimeFormatter slashes = DateTimeFormatter.ofPattern("d/MM/yyyy");
    for (String text : List.of("31/04/2021", "32/04/2021", "1/4/2021", "1/04/2021 "))
      Show.outcome(() -> LocalDate.parse(text, slashes));
    Show.outcome(() -> start.toLocalDate().format(full));
  }

  public static void main(String[] arguments) {
    checkDates();
    checkTimes();
  }
}
