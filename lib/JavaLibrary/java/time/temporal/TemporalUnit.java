package java.time.temporal;

import java.time.Duration;
import java.time.LocalTime;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.ChronoLocalDateTime;
import java.time.chrono.ChronoZonedDateTime;

/** A unit of time. */
public interface TemporalUnit {
  Duration getDuration();

  boolean isDurationEstimated();

  boolean isDateBased();

  boolean isTimeBased();

  default boolean isSupportedBy(Temporal temporal) {
    if (temporal instanceof LocalTime)
      return isTimeBased();
    if (temporal instanceof ChronoLocalDate)
      return isDateBased();
    if (temporal instanceof ChronoLocalDateTime || temporal instanceof ChronoZonedDateTime)
      return true;
    // Adding one unit may overflow, and then subtracting one does not.
    for (int count = 1; count >= -1; count -= 2) {
      try {
        temporal.plus(count, this);
        return true;
      } catch (RuntimeException failure) {
        if (failure instanceof UnsupportedTemporalTypeException)
          return false;
      }
    }
    return false;
  }

  <R extends Temporal> R addTo(R temporal, long count);

  long between(Temporal start, Temporal end);

  String toString();
}
