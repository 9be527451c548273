// Arithmetic on dates and times at the ends of their ranges, and with the most negative amounts.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.time.*;
import java.time.temporal.ChronoUnit;

public class DateLimits {
  public static void main(String[] arguments) {
    LocalDate date = LocalDate.of(2024, 2, 29);
    LocalDateTime noon = date.atTime(LocalTime.NOON);
    Show.outcome(() -> Instant.ofEpochSecond(31_556_889_864_403_199L, 5));
    Show.outcome(() -> Instant.ofEpochSecond(-31_557_014_167_219_200L));
    Show.outcome(() -> Instant.EPOCH.minusNanos(Long.MIN_VALUE));
    Show.outcome(() -> LocalTime.NOON.minusHours(Long.MIN_VALUE));
    Show.outcome(() -> LocalTime.NOON.minus(Duration.ofSeconds(Long.MIN_VALUE)));
    Show.outcome(() -> noon.minusNanos(Long.MIN_VALUE));
    Show.outcome(() -> noon.plusHours(Long.MAX_VALUE));
    Show.outcome(() -> date.plusMonths(Long.MAX_VALUE));
    Show.outcome(() -> date.plusYears(Long.MAX_VALUE));
    Show.outcome(() -> date.minus(Period.ofDays(Integer.MIN_VALUE)));
    Show.outcome(() -> date.plus(-1, ChronoUnit.ERAS));
    Show.outcome(() -> date.plus(1, ChronoUnit.ERAS));
    Show.outcome(() -> date.until(LocalDate.of(0, 1, 1), ChronoUnit.ERAS));
    Show.outcome(() -> Year.of(2024).until(LocalTime.NOON, ChronoUnit.YEARS));
    Show.outcome(() -> Period.ZERO.addTo(null));
    Show.outcome(() -> java.util.Date.UTC(Integer.MAX_VALUE, 0, 1, 0, 0, 0));
  }
}
