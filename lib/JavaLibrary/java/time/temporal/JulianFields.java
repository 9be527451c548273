package java.time.temporal;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.ResolverStyle;
import java.util.Map;

/** Counts of days from other epochs. */
public final class JulianFields {
  public static final TemporalField JULIAN_DAY = new DayCount("JulianDay", 2_440_588);
  public static final TemporalField MODIFIED_JULIAN_DAY = new DayCount("ModifiedJulianDay", 40_587);
  public static final TemporalField RATA_DIE = new DayCount("RataDie", 719_163);

  private static final class DayCount extends DerivedDateField {
    private final long offset;

    DayCount(String name, long offset) {
      super(
          name, ChronoUnit.DAYS, ChronoUnit.FOREVER,
          ValueRange.of(LocalDate.MIN.toEpochDay() + offset, LocalDate.MAX.toEpochDay() + offset));
      this.offset = offset;
    }

    public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
      if (!isSupportedBy(temporal))
        throw new DateTimeException("Unsupported field: " + this);
      return range();
    }

    public long getFrom(TemporalAccessor temporal) {
      return getValue(LocalDate.ofEpochDay(temporal.getLong(ChronoField.EPOCH_DAY)));
    }

    long getValue(LocalDate date) { return date.toEpochDay() + offset; }

    public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                                    ResolverStyle style) {
      long value = values.remove(this);
      if (style != ResolverStyle.LENIENT)
        range().checkValidValue(value, this);
      return LocalDate.ofEpochDay(Math.subtractExact(value, offset));
    }
  }

  private JulianFields() {}
}
