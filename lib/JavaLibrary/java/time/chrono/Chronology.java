package java.time.chrono;

import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.ValueRange;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import mincc.DateTimeSupport;
import mincc.Support;

/** A calendar system. The library has only the ISO one. */
public interface Chronology extends Comparable<Chronology> {
  static Chronology from(TemporalAccessor temporal) {
    Chronology chronology =
        Objects.requireNonNull(temporal, "temporal").query(TemporalQueries.chronology());
    return chronology != null ? chronology : IsoChronology.INSTANCE;
  }

  static Chronology ofLocale(Locale locale) {
    if (Objects.requireNonNull(locale, "locale").getUnicodeLocaleType("ca") != null)
      Support.unsupported("the chronology of the locale '" + locale + "'");
    return IsoChronology.INSTANCE;
  }

  static Chronology of(String id) {
    switch (Objects.requireNonNull(id, "id")) {
    case "ISO", "iso8601" -> {
    }
    case "Japanese", "japanese", "Minguo", "roc", "ThaiBuddhist", "buddhist", "Hijrah", "islamic",
        "Hijrah-umalqura", "islamic-umalqura" ->
      Support.unsupported("the chronology '" + id + "'");
    default -> throw new DateTimeException("Unknown chronology: " + id);
    }
    return IsoChronology.INSTANCE;
  }

  String getId();

  String getCalendarType();

  default ChronoLocalDate date(Era era, int yearOfEra, int month, int day) {
    return date(prolepticYear(era, yearOfEra), month, day);
  }

  ChronoLocalDate date(int year, int month, int day);

  default ChronoLocalDate dateYearDay(Era era, int yearOfEra, int dayOfYear) {
    return dateYearDay(prolepticYear(era, yearOfEra), dayOfYear);
  }

  ChronoLocalDate dateYearDay(int year, int dayOfYear);

  ChronoLocalDate dateEpochDay(long epochDay);

  default ChronoLocalDate dateNow() { return date(LocalDate.now()); }

  default ChronoLocalDate dateNow(ZoneId zone) { return date(LocalDate.now(zone)); }

  default ChronoLocalDate dateNow(Clock clock) { return date(LocalDate.now(clock)); }

  ChronoLocalDate date(TemporalAccessor temporal);

  default ChronoLocalDateTime<? extends ChronoLocalDate> localDateTime(TemporalAccessor temporal) {
    return date(temporal).atTime(LocalTime.from(temporal));
  }

  default ChronoZonedDateTime<? extends ChronoLocalDate> zonedDateTime(TemporalAccessor temporal) {
    DateTimeSupport.requireIso(this);
    return ZonedDateTime.from(temporal);
  }

  default ChronoZonedDateTime<? extends ChronoLocalDate> zonedDateTime(Instant instant,
                                                                       ZoneId zone) {
    return zonedDateTime(instant.atZone(zone));
  }

  boolean isLeapYear(long year);

  int prolepticYear(Era era, int yearOfEra);

  Era eraOf(int era);

  List<Era> eras();

  ValueRange range(ChronoField field);

  ChronoLocalDate resolveDate(Map<TemporalField, Long> values, ResolverStyle style);

  default ChronoPeriod period(int years, int months, int days) {
    DateTimeSupport.requireIso(this);
    return Period.of(years, months, days);
  }

  default long epochSecond(int year, int month, int day, int hour, int minute, int second,
                           ZoneOffset offset) {
    LocalTime time = LocalTime.of(hour, minute, second);
    return LocalDate.from(date(year, month, day)).toEpochSecond(time, offset);
  }

  default long epochSecond(Era era, int yearOfEra, int month, int day, int hour, int minute,
                           int second, ZoneOffset offset) {
    int year = prolepticYear(Objects.requireNonNull(era, "era"), yearOfEra);
    return epochSecond(year, month, day, hour, minute, second, offset);
  }

  default boolean isIsoBased() { return false; }

  int compareTo(Chronology other);
}
