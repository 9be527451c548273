package java.time.chrono;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.util.Comparator;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A date in some chronology, with a time of day. */
public interface ChronoLocalDateTime<D extends ChronoLocalDate>
    extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDateTime<?>> {
  static Comparator<ChronoLocalDateTime<?>> timeLineOrder() {
    return (first, second) -> compareOnTimeLine(first, second);
  }

  static ChronoLocalDateTime<?> from(TemporalAccessor temporal) {
    return Chronology.from(temporal).localDateTime(temporal);
  }

  default Chronology getChronology() { return toLocalDate().getChronology(); }

  D toLocalDate();

  LocalTime toLocalTime();

  default boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit ? unit != ChronoUnit.FOREVER
                                      : unit != null && unit.isSupportedBy(this);
  }

  default ChronoLocalDateTime<D> with(TemporalAdjuster adjuster) {
    return cast(adjuster.adjustInto(this));
  }

  ChronoLocalDateTime<D> with(TemporalField field, long value);

  default ChronoLocalDateTime<D> plus(TemporalAmount amount) { return cast(amount.addTo(this)); }

  ChronoLocalDateTime<D> plus(long count, TemporalUnit unit);

  default ChronoLocalDateTime<D> minus(TemporalAmount amount) {
    return cast(amount.subtractFrom(this));
  }

  default ChronoLocalDateTime<D> minus(long count, TemporalUnit unit) {
    return cast(DateTimeSupport.subtract(this, count, unit));
  }

  default<R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, getChronology(), ChronoUnit.NANOS, null);
  }

  default Temporal adjustInto(Temporal temporal) {
    return toLocalTime().adjustInto(toLocalDate().adjustInto(temporal));
  }

  default String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  ChronoZonedDateTime<D> atZone(ZoneId zone);

  default Instant toInstant(ZoneOffset offset) {
    return Instant.ofEpochSecond(toEpochSecond(offset), toLocalTime().getNano());
  }

  default long toEpochSecond(ZoneOffset offset) {
    return toLocalDate().toEpochDay() * DateTimeSupport.SECONDS_PER_DAY +
        toLocalTime().toSecondOfDay() - Objects.requireNonNull(offset, "offset").getTotalSeconds();
  }

  default int compareTo(ChronoLocalDateTime<?> other) {
    int order = toLocalDate().compareTo(other.toLocalDate());
    return order != 0 ? order : toLocalTime().compareTo(other.toLocalTime());
  }

  default boolean isAfter(ChronoLocalDateTime<?> other) {
    return compareOnTimeLine(this, other) > 0;
  }

  default boolean isBefore(ChronoLocalDateTime<?> other) {
    return compareOnTimeLine(this, other) < 0;
  }

  default boolean isEqual(ChronoLocalDateTime<?> other) {
    return compareOnTimeLine(this, other) == 0;
  }

  private static int compareOnTimeLine(ChronoLocalDateTime<?> first,
                                       ChronoLocalDateTime<?> second) {
    int order = Long.compare(first.toLocalDate().toEpochDay(), second.toLocalDate().toEpochDay());
    return order != 0 ? order : first.toLocalTime().compareTo(second.toLocalTime());
  }

  @SuppressWarnings("unchecked")
  private ChronoLocalDateTime<D> cast(Temporal temporal) {
    return (ChronoLocalDateTime<D>)temporal;
  }
}
