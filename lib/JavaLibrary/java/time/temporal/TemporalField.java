package java.time.temporal;

import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** A field of a date or time, such as the month of the year. */
public interface TemporalField {
  default String getDisplayName(Locale locale) {
    Objects.requireNonNull(locale, "locale");
    return toString();
  }

  TemporalUnit getBaseUnit();

  TemporalUnit getRangeUnit();

  ValueRange range();

  boolean isDateBased();

  boolean isTimeBased();

  boolean isSupportedBy(TemporalAccessor temporal);

  ValueRange rangeRefinedBy(TemporalAccessor temporal);

  long getFrom(TemporalAccessor temporal);

  <R extends Temporal> R adjustInto(R temporal, long value);

  default TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                                   ResolverStyle style) {
    return null;
  }

  String toString();
}
