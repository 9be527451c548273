package java.time.temporal;

import java.time.LocalDate;
import mincc.DateTimeSupport;

/** A field that is computed from a LocalDate. */
abstract class DerivedDateField implements TemporalField {
  private final String name;
  private final TemporalUnit baseUnit;
  private final TemporalUnit rangeUnit;
  private final ValueRange range;

  DerivedDateField(String name, TemporalUnit baseUnit, TemporalUnit rangeUnit, ValueRange range) {
    this.name = name;
    this.baseUnit = baseUnit;
    this.rangeUnit = rangeUnit;
    this.range = range;
  }

  abstract long getValue(LocalDate date);

  ValueRange getRange(LocalDate date) { return range; }

  /** {@code value} is in the field's outer range. */
  Temporal setValue(Temporal temporal, long value) {
    return temporal.plus(value - getFrom(temporal), baseUnit);
  }

  public TemporalUnit getBaseUnit() { return baseUnit; }

  public TemporalUnit getRangeUnit() { return rangeUnit; }

  public ValueRange range() { return range; }

  public boolean isDateBased() { return true; }

  public boolean isTimeBased() { return false; }

  public boolean isSupportedBy(TemporalAccessor temporal) {
    return temporal.isSupported(ChronoField.EPOCH_DAY);
  }

  public ValueRange rangeRefinedBy(TemporalAccessor temporal) { return getRange(toDate(temporal)); }

  public long getFrom(TemporalAccessor temporal) { return getValue(toDate(temporal)); }

  @SuppressWarnings("unchecked")
  public <R extends Temporal> R adjustInto(R temporal, long value) {
    toDate(temporal);
    return (R)setValue(temporal, range.checkValidValue(value, this));
  }

  public String toString() { return name; }

  LocalDate toDate(TemporalAccessor temporal) {
    if (!isSupportedBy(temporal))
      throw DateTimeSupport.createFieldException(this);
    return LocalDate.from(temporal);
  }
}
