package java.time.chrono;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import mincc.DateTimeSupport;

/** An era of a calendar. */
public interface Era extends TemporalAccessor, TemporalAdjuster {
  int getValue();

  default boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field == ChronoField.ERA
                                        : field != null && field.isSupportedBy(this);
  }

  default long getLong(TemporalField field) {
    if (field == ChronoField.ERA)
      return getValue();
    if (field instanceof ChronoField)
      throw DateTimeSupport.createFieldException(field);
    return field.getFrom(this);
  }

  default<R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, null, ChronoUnit.ERAS, null);
  }

  default Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.ERA, getValue());
  }

  default String getDisplayName(TextStyle style, Locale locale) {
    return DateTimeSupport.getDisplayName("era", getValue(), style.asNormal(), locale);
  }
}
