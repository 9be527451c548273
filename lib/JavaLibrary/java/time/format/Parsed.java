package java.time.format;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.Chronology;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import mincc.DateTimeSupport;
import mincc.Machine;

/** The result of parsing: a date and a time if they were resolved, and the remaining fields. */
final class Parsed implements TemporalAccessor, Cloneable {
  Map<TemporalField, Long> values = new HashMap<>();
  ZoneId zone;
  LocalDate date;
  LocalTime time;
  Period excessDays = Period.ZERO;
  boolean hasLeapSecond;
  /** True if the zone's name says standard time, which selects the later time in an overlap. */
  boolean hasStandardZoneName;
  /** The first minute of a period of the day and its end, which may be on the next day; or null. */
  int[] dayPeriod;
  /** Null until the fields are resolved. */
  Chronology chronology;

  Parsed copy() {
    Parsed copy = (Parsed)Machine.copy(this);
    copy.values = new HashMap<>(values);
    return copy;
  }

  public boolean isSupported(TemporalField field) {
    return values.containsKey(field) || findPart(field) != null ||
        field != null && !(field instanceof ChronoField) && field.isSupportedBy(this);
  }

  public long getLong(TemporalField field) {
    Long value = values.get(Objects.requireNonNull(field, "field"));
    if (value != null)
      return value;
    if (findPart(field) != null)
      return findPart(field).getLong(field);
    if (field instanceof ChronoField)
      throw DateTimeSupport.createFieldException(field);
    return field.getFrom(this);
  }

  /** Returns the date or the time if it has {@code field}, and otherwise null. */
  private TemporalAccessor findPart(TemporalField field) {
    return date != null && date.isSupported(field) ? date
    : time != null && time.isSupported(field)      ? time
                                                   : null;
  }

  @SuppressWarnings("unchecked")
  public <R> R query(TemporalQuery<R> query) {
    if (query == TemporalQueries.localDate() || query == TemporalQueries.localTime())
      return (R)(query == TemporalQueries.localDate() ? date : time);
    if (query == TemporalQueries.offset() && zone instanceof ZoneOffset &&
        !values.containsKey(ChronoField.OFFSET_SECONDS))
      return (R)zone;
    return TemporalQueries.answer(query, this, chronology, null, zone);
  }

  public String toString() {
    String resolved = date == null ? "" + time : time == null ? "" + date : date + "T" + time;
    return values + "," + chronology + (zone == null ? "" : "," + zone) +
        (date == null && time == null ? "" : " resolved to " + resolved);
  }
}
