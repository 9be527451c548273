package java.time.chrono;

import java.io.Serializable;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.ValueRange;
import java.util.List;
import java.util.Map;

/** The proleptic Gregorian calendar. */
public final class IsoChronology extends AbstractChronology implements Serializable {
  public static final IsoChronology INSTANCE = new IsoChronology();

  private IsoChronology() {}

  public String getId() { return "ISO"; }

  public String getCalendarType() { return "iso8601"; }

  public LocalDate date(Era era, int yearOfEra, int month, int day) {
    return date(prolepticYear(era, yearOfEra), month, day);
  }

  public LocalDate date(int year, int month, int day) { return LocalDate.of(year, month, day); }

  public LocalDate dateYearDay(Era era, int yearOfEra, int dayOfYear) {
    return dateYearDay(prolepticYear(era, yearOfEra), dayOfYear);
  }

  public LocalDate dateYearDay(int year, int dayOfYear) {
    return LocalDate.ofYearDay(year, dayOfYear);
  }

  public LocalDate dateEpochDay(long epochDay) { return LocalDate.ofEpochDay(epochDay); }

  public LocalDate date(TemporalAccessor temporal) { return LocalDate.from(temporal); }

  public LocalDateTime localDateTime(TemporalAccessor temporal) {
    return LocalDateTime.from(temporal);
  }

  public ZonedDateTime zonedDateTime(TemporalAccessor temporal) {
    return ZonedDateTime.from(temporal);
  }

  public ZonedDateTime zonedDateTime(Instant instant, ZoneId zone) {
    return ZonedDateTime.ofInstant(instant, zone);
  }

  public LocalDate dateNow() { return LocalDate.now(); }

  public LocalDate dateNow(ZoneId zone) { return LocalDate.now(zone); }

  public LocalDate dateNow(Clock clock) { return LocalDate.now(clock); }

  public boolean isLeapYear(long year) { return Year.isLeap(year); }

  public int prolepticYear(Era era, int yearOfEra) {
    if (!(era instanceof IsoEra))
      throw new ClassCastException("Era must be IsoEra");
    return era == IsoEra.CE ? yearOfEra : 1 - yearOfEra;
  }

  public IsoEra eraOf(int era) { return IsoEra.of(era); }

  public List<Era> eras() { return List.of(IsoEra.BCE, IsoEra.CE); }

  public LocalDate resolveDate(Map<TemporalField, Long> values, ResolverStyle style) {
    return (LocalDate)super.resolveDate(values, style);
  }

  public ValueRange range(ChronoField field) { return field.range(); }

  public Period period(int years, int months, int days) { return Period.of(years, months, days); }

  public boolean isIsoBased() { return true; }
}
