package java.time.format;

import java.text.FieldPosition;
import java.text.Format;
import java.text.ParseException;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Objects;

/** A DateTimeFormatter as a Format of java.text. */
final class TemporalTextFormat extends Format {
  private final DateTimeFormatter formatter;
  private final TemporalQuery<?> query;

  TemporalTextFormat(DateTimeFormatter formatter, TemporalQuery<?> query) {
    this.formatter = formatter;
    this.query = query;
  }

  public StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
    if (!(Objects.requireNonNull(value, "obj") instanceof TemporalAccessor temporal))
      throw new IllegalArgumentException("Format target must implement TemporalAccessor");
    position.setBeginIndex(0);
    position.setEndIndex(0);
    try {
      return out.append(formatter.format(temporal));
    } catch (DateTimeException cause) {
      throw new IllegalArgumentException(cause.getMessage(), cause);
    }
  }

  public Object parseObject(String text) throws ParseException {
    try {
      return formatter.parse(text, query);
    } catch (DateTimeParseException failure) {
      throw new ParseException(failure.getMessage(), failure.getErrorIndex());
    }
  }

  public Object parseObject(String text, ParsePosition position) {
    try {
      return formatter.parse(text, position).query(query);
    } catch (DateTimeException | IndexOutOfBoundsException failure) {
      position.setErrorIndex(Math.max(position.getErrorIndex(), 0));
      return null;
    }
  }
}
