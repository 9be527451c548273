package java.time.temporal;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The common adjustments of a date. */
public final class TemporalAdjusters {
  private TemporalAdjusters() {}

  public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> adjuster) {
    Objects.requireNonNull(adjuster, "dateBasedAdjuster");
    return date -> date.with(adjuster.apply(LocalDate.from(date)));
  }

  public static TemporalAdjuster firstDayOfMonth() { return date -> date.with(DAY_OF_MONTH, 1); }

  public static TemporalAdjuster lastDayOfMonth() {
    return date -> withMaximum(date, DAY_OF_MONTH);
  }

  public static TemporalAdjuster firstDayOfNextMonth() {
    return date -> date.with(DAY_OF_MONTH, 1).plus(1, MONTHS);
  }

  public static TemporalAdjuster firstDayOfYear() { return date -> date.with(DAY_OF_YEAR, 1); }

  public static TemporalAdjuster lastDayOfYear() { return date -> withMaximum(date, DAY_OF_YEAR); }

  public static TemporalAdjuster firstDayOfNextYear() {
    return date -> date.with(DAY_OF_YEAR, 1).plus(1, YEARS);
  }

  public static TemporalAdjuster firstInMonth(DayOfWeek day) { return dayOfWeekInMonth(1, day); }

  public static TemporalAdjuster lastInMonth(DayOfWeek day) { return dayOfWeekInMonth(-1, day); }

  public static TemporalAdjuster dayOfWeekInMonth(int ordinal, DayOfWeek day) {
    int target = Objects.requireNonNull(day, "dayOfWeek").getValue();
    if (ordinal >= 0)
      return date -> seek(date.with(DAY_OF_MONTH, 1), target, 1, 7 * (ordinal - 1L));
    return date -> seek(withMaximum(date, DAY_OF_MONTH), target, -1, 7 * (ordinal + 1L));
  }

  public static TemporalAdjuster next(DayOfWeek day) { return createSearch(day, 1, true); }

  public static TemporalAdjuster nextOrSame(DayOfWeek day) { return createSearch(day, 1, false); }

  public static TemporalAdjuster previous(DayOfWeek day) { return createSearch(day, -1, true); }

  public static TemporalAdjuster previousOrSame(DayOfWeek day) {
    return createSearch(day, -1, false);
  }

  private static TemporalAdjuster createSearch(DayOfWeek day, int direction, boolean isStrict) {
    int target = day.getValue();
    return date -> {
      boolean skipsWeek = isStrict && date.get(DAY_OF_WEEK) == target;
      return seek(date, target, direction, skipsWeek ? 7 * direction : 0);
    };
  }

  /** Moves in {@code direction} to the weekday {@code target}, and then by {@code extraDays}. */
  private static Temporal seek(Temporal date, int target, int direction, long extraDays) {
    long days = direction * Math.floorMod(direction * (target - date.get(DAY_OF_WEEK)), 7);
    return date.plus(days + extraDays, DAYS);
  }

  private static Temporal withMaximum(Temporal date, TemporalField field) {
    return date.with(field, date.range(field).getMaximum());
  }
}
