package java.time.chrono;

import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

/** An amount of years, months and days in some chronology. */
public interface ChronoPeriod extends TemporalAmount {
  static ChronoPeriod between(ChronoLocalDate start, ChronoLocalDate end) {
    return Objects.requireNonNull(start, "startDateInclusive")
        .until(Objects.requireNonNull(end, "endDateExclusive"));
  }

  Chronology getChronology();

  default boolean isZero() {
    for (TemporalUnit unit : getUnits())
      if (get(unit) != 0)
        return false;
    return true;
  }

  default boolean isNegative() {
    for (TemporalUnit unit : getUnits())
      if (get(unit) < 0)
        return true;
    return false;
  }

  ChronoPeriod plus(TemporalAmount amount);

  ChronoPeriod minus(TemporalAmount amount);

  ChronoPeriod multipliedBy(int factor);

  default ChronoPeriod negated() { return multipliedBy(-1); }

  ChronoPeriod normalized();
}
