package java.time.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;

/** The value that a DateTimeFormatter is formatting. */
final class FormatContext {
  final TemporalAccessor value;
  final DateTimeFormatter formatter;
  int optionalDepth;

  FormatContext(TemporalAccessor value, DateTimeFormatter formatter) {
    this.formatter = formatter;
    this.value = formatter.getZone() == null ? value : applyZone(value, formatter.getZone());
  }

  /** Returns true if {@code field} is missing, and that only omits an optional section. */
  boolean skips(TemporalField field) { return optionalDepth > 0 && !value.isSupported(field); }

  /** Returns null only in an optional section. */
  ZoneId getZone(TemporalQuery<ZoneId> query) {
    ZoneId zone = value.query(query);
    if (zone == null && optionalDepth == 0)
      throw new DateTimeException("Unable to extract " + query + " from temporal " + value);
    return zone;
  }

  private static TemporalAccessor applyZone(TemporalAccessor value, ZoneId zone) {
    if (value.isSupported(ChronoField.INSTANT_SECONDS))
      return Instant.from(value).atZone(zone);
    ZoneOffset offset = value.query(TemporalQueries.offset());
    if (offset != null && zone.normalized() instanceof ZoneOffset fixed && !fixed.equals(offset))
      throw new DateTimeException(
          "Unable to apply override zone '" + zone +
          "' because the temporal object being formatted has a different offset but does not "
          + "represent an instant: " + value);
    return new ValueWithZone(value, zone);
  }

  private record ValueWithZone(TemporalAccessor value, ZoneId zone) implements TemporalAccessor {
    public boolean isSupported(TemporalField field) { return value.isSupported(field); }

    public long getLong(TemporalField field) { return value.getLong(field); }

    public <R> R query(TemporalQuery<R> query) {
      return TemporalQueries.answer(query, this, value.query(TemporalQueries.chronology()),
                                    value.query(TemporalQueries.precision()), zone);
    }

    public String toString() { return value + " with zone " + zone; }
  }
}
