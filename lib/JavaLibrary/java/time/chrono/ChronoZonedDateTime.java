package java.time.chrono;

import static java.time.temporal.ChronoField.*;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Comparator;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A date and time in some chronology, with a time zone. */
public interface ChronoZonedDateTime<D extends ChronoLocalDate>
    extends Temporal, Comparable<ChronoZonedDateTime<?>> {
  static Comparator<ChronoZonedDateTime<?>> timeLineOrder() {
    return (first, second) -> Integer.signum(compareOnTimeLine(first, second));
  }

  static ChronoZonedDateTime<?> from(TemporalAccessor temporal) {
    return Chronology.from(temporal).zonedDateTime(temporal);
  }

  default ValueRange range(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.rangeRefinedBy(this);
    return field.isDateBased() ? toLocalDate().range(field) : field.range();
  }

  default int get(TemporalField field) { return DateTimeSupport.getInt(this, field); }

  default long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    return field == INSTANT_SECONDS ? toEpochSecond()
    : field == OFFSET_SECONDS       ? getOffset().getTotalSeconds()
                                    : toLocalDateTime().getLong(field);
  }

  default D toLocalDate() { return toLocalDateTime().toLocalDate(); }

  default LocalTime toLocalTime() { return toLocalDateTime().toLocalTime(); }

  ChronoLocalDateTime<D> toLocalDateTime();

  default Chronology getChronology() { return toLocalDate().getChronology(); }

  ZoneOffset getOffset();

  ZoneId getZone();

  ChronoZonedDateTime<D> withEarlierOffsetAtOverlap();

  ChronoZonedDateTime<D> withLaterOffsetAtOverlap();

  ChronoZonedDateTime<D> withZoneSameLocal(ZoneId zone);

  ChronoZonedDateTime<D> withZoneSameInstant(ZoneId zone);

  default boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit ? unit != ChronoUnit.FOREVER
                                      : unit != null && unit.isSupportedBy(this);
  }

  default ChronoZonedDateTime<D> with(TemporalAdjuster adjuster) {
    return cast(adjuster.adjustInto(this));
  }

  ChronoZonedDateTime<D> with(TemporalField field, long value);

  default ChronoZonedDateTime<D> plus(TemporalAmount amount) { return cast(amount.addTo(this)); }

  ChronoZonedDateTime<D> plus(long count, TemporalUnit unit);

  default ChronoZonedDateTime<D> minus(TemporalAmount amount) {
    return cast(amount.subtractFrom(this));
  }

  default ChronoZonedDateTime<D> minus(long count, TemporalUnit unit) {
    return cast(DateTimeSupport.subtract(this, count, unit));
  }

  default<R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, getChronology(), ChronoUnit.NANOS, getZone());
  }

  default String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  default Instant toInstant() { return toLocalDateTime().toInstant(getOffset()); }

  default long toEpochSecond() { return toLocalDateTime().toEpochSecond(getOffset()); }

  default int compareTo(ChronoZonedDateTime<?> other) {
    int order = compareOnTimeLine(this, other);
    if (order == 0)
      order = toLocalDateTime().compareTo(other.toLocalDateTime());
    return order != 0 ? order : getZone().getId().compareTo(other.getZone().getId());
  }

  default boolean isBefore(ChronoZonedDateTime<?> other) {
    return compareOnTimeLine(this, other) < 0;
  }

  default boolean isAfter(ChronoZonedDateTime<?> other) {
    return compareOnTimeLine(this, other) > 0;
  }

  default boolean isEqual(ChronoZonedDateTime<?> other) {
    return compareOnTimeLine(this, other) == 0;
  }

  private static int compareOnTimeLine(ChronoZonedDateTime<?> first,
                                       ChronoZonedDateTime<?> second) {
    int order = Long.compare(first.toEpochSecond(), second.toEpochSecond());
    return order != 0 ? order : first.toLocalTime().getNano() - second.toLocalTime().getNano();
  }

  @SuppressWarnings("unchecked")
  private ChronoZonedDateTime<D> cast(Temporal temporal) {
    return (ChronoZonedDateTime<D>)temporal;
  }
}
