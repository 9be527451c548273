package java.time.temporal;

import java.util.Locale;
import java.util.Objects;
import mincc.DateTimeSupport;
import mincc.Internal;
import mincc.TemporalFormat;
import mincc.TemporalFormattable;

/** A date, a time or a part of one. */
public interface TemporalAccessor extends TemporalFormattable {
  boolean isSupported(TemporalField field);

  long getLong(TemporalField field);

  default ValueRange range(TemporalField field) {
    return Objects.requireNonNull(field, "field") instanceof ChronoField
        ? DateTimeSupport.requireField(this, field).range()
        : field.rangeRefinedBy(this);
  }

  default int get(TemporalField field) {
    ValueRange range = range(field);
    if (!range.isIntValue())
      throw new UnsupportedTemporalTypeException("Invalid field " + field +
                                                 " for get() method, use getLong() instead");
    long value = getLong(field);
    if (!range.isValidValue(value))
      throw DateTimeSupport.createRangeException(field.toString(), value, range.toString());
    return (int)value;
  }

  default<R> R query(TemporalQuery<R> query) {
    return query instanceof StandardQuery<R> standard && standard.isPrimary()
        ? null
        : query.queryFrom(this);
  }

  @Internal
  default String formatTimeField(char field, Locale locale) {
    return TemporalFormat.format(this, field, locale);
  }
}
