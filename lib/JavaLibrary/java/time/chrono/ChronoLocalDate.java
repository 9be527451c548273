package java.time.chrono;

import java.time.LocalDate;
import java.time.LocalTime;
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
import java.util.Comparator;
import java.util.Objects;
import mincc.DateTimeSupport;

/** A date in some chronology. */
public interface ChronoLocalDate extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDate> {
  static Comparator<ChronoLocalDate> timeLineOrder() {
    return (first, second) -> Long.compare(first.toEpochDay(), second.toEpochDay());
  }

  static ChronoLocalDate from(TemporalAccessor temporal) {
    return temporal instanceof ChronoLocalDate date ? date
                                                    : Chronology.from(temporal).date(temporal);
  }

  Chronology getChronology();

  default Era getEra() { return getChronology().eraOf(get(ChronoField.ERA)); }

  default boolean isLeapYear() { return getChronology().isLeapYear(getLong(ChronoField.YEAR)); }

  int lengthOfMonth();

  default int lengthOfYear() { return isLeapYear() ? 366 : 365; }

  default boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field.isDateBased()
                                        : field != null && field.isSupportedBy(this);
  }

  default boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit ? unit.isDateBased()
                                      : unit != null && unit.isSupportedBy(this);
  }

  default ChronoLocalDate with(TemporalAdjuster adjuster) {
    return (ChronoLocalDate)adjuster.adjustInto(this);
  }

  default ChronoLocalDate with(TemporalField field, long value) {
    if (field instanceof ChronoField)
      throw DateTimeSupport.createFieldException(field);
    return field.adjustInto(this, value);
  }

  default ChronoLocalDate plus(TemporalAmount amount) {
    return (ChronoLocalDate)amount.addTo(this);
  }

  default ChronoLocalDate plus(long count, TemporalUnit unit) {
    if (unit instanceof ChronoUnit)
      throw DateTimeSupport.createUnitException(unit);
    return unit.addTo(this, count);
  }

  default ChronoLocalDate minus(TemporalAmount amount) {
    return (ChronoLocalDate)amount.subtractFrom(this);
  }

  default ChronoLocalDate minus(long count, TemporalUnit unit) {
    return (ChronoLocalDate)DateTimeSupport.subtract(this, count, unit);
  }

  default<R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, getChronology(), ChronoUnit.DAYS, null);
  }

  default Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.EPOCH_DAY, toEpochDay());
  }

  ChronoPeriod until(ChronoLocalDate end);

  default String format(DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").format(this);
  }

  default ChronoLocalDateTime<?> atTime(LocalTime time) {
    DateTimeSupport.requireIso(getChronology());
    return LocalDate.from(this).atTime(time);
  }

  default long toEpochDay() { return getLong(ChronoField.EPOCH_DAY); }

  default int compareTo(ChronoLocalDate other) {
    int order = Long.compare(toEpochDay(), other.toEpochDay());
    return order != 0 ? order : getChronology().compareTo(other.getChronology());
  }

  default boolean isAfter(ChronoLocalDate other) { return toEpochDay() > other.toEpochDay(); }

  default boolean isBefore(ChronoLocalDate other) { return toEpochDay() < other.toEpochDay(); }

  default boolean isEqual(ChronoLocalDate other) { return toEpochDay() == other.toEpochDay(); }
}
