package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.IsoChronology;
import java.time.chrono.IsoEra;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mincc.CivilDays;
import mincc.Cold;
import mincc.DateTimeSupport;

/** A date of the Gregorian calendar, without a time zone. */
public final class LocalDate implements Temporal, TemporalAdjuster, ChronoLocalDate, Serializable {
  public static final LocalDate MIN = new LocalDate(-DateTimeSupport.MAX_YEAR, 1, 1);
  public static final LocalDate MAX = new LocalDate(DateTimeSupport.MAX_YEAR, 12, 31);
  public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);

  private final int year;
  private final int month;
  private final int day;

  private LocalDate(int year, int month, int day) {
    this.year = year;
    this.month = month;
    this.day = day;
  }

  public static LocalDate of(int year, Month month, int day) {
    return of(DateTimeSupport.checkYear(year), Objects.requireNonNull(month, "month").getValue(),
              day);
  }

  public static LocalDate of(int year, int month, int day) {
    LocalDate date =
        new LocalDate(DateTimeSupport.checkYear(year), DateTimeSupport.checkMonth(month), day);
    if (day < 1 || day > 31)
      throw DateTimeSupport.createRangeException("DayOfMonth", day, "1 - 28/31");
    if (day == 29 && day > date.lengthOfMonth())
      throw createNotLeapYearException("February 29", year);
    if (day > date.lengthOfMonth())
      throw new DateTimeException("Invalid date '" + date.getMonth() + " " + day + "'");
    return date;
  }

  public static LocalDate ofYearDay(int year, int dayOfYear) {
    boolean leap = Year.isLeap(DateTimeSupport.checkYear(year));
    if (dayOfYear < 1 || dayOfYear > 366)
      throw DateTimeSupport.createRangeException("DayOfYear", dayOfYear, "1 - 365/366");
    if (dayOfYear == 366 && !leap)
      throw createNotLeapYearException("DayOfYear 366", year);
    return ofUncheckedEpochDay(CivilDays.getMonthStart(12L * year, true) + dayOfYear - 1);
  }

  public static LocalDate ofEpochDay(long epochDay) {
    DateTimeSupport.checkRange("EpochDay", epochDay, MIN.toEpochDay(), MAX.toEpochDay());
    return ofUncheckedEpochDay(epochDay);
  }

  public static LocalDate parse(CharSequence text) {
    return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
  }

  public int getYear() { return year; }

  public int getMonthValue() { return month; }

  public Month getMonth() { return Month.of(month); }

  public int getDayOfMonth() { return day; }

  public int getDayOfYear() { return countDaysBeforeMonth(month, isLeapYear()) + day; }

  public DayOfWeek getDayOfWeek() { return DayOfWeek.of(CivilDays.getDayOfWeek(toEpochDay())); }

  public boolean isLeapYear() { return Year.isLeap(year); }

  public int lengthOfMonth() {
    return countDaysBeforeMonth(month + 1, isLeapYear()) -
        countDaysBeforeMonth(month, isLeapYear());
  }

  public int lengthOfYear() { return isLeapYear() ? 366 : 365; }

  public LocalDate withYear(int year) { return withYearMonth(year, month); }

  public LocalDate withMonth(int month) {
    return withYearMonth(year, DateTimeSupport.checkMonth(month));
  }

  public LocalDate withDayOfMonth(int day) { return of(year, month, day); }

  public LocalDate withDayOfYear(int dayOfYear) { return ofYearDay(year, dayOfYear); }

  public LocalDate plus(long count, TemporalUnit unit) {
    if (!(unit instanceof ChronoUnit))
      return unit.addTo(this, count);
    if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS)
      return ofEpochDay(
          Math.addExact(toEpochDay(), Math.multiplyExact(count, getDaysPerUnit(unit))));
    if (unit == ChronoUnit.ERAS)
      return DateTimeSupport.checkRange("Era", Math.addExact(getEraNumber(), count), 0, 1) ==
              getEraNumber()
          ? this
          : withYear(1 - year);
    // A sum that wraps around is out of range too, so it needs no check of its own.
    if (unit != ChronoUnit.MONTHS)
      return withYearMonth(year + Math.multiplyExact(count, getMonthsPerUnit(unit) / 12), month);
    long months = getProlepticMonth() + count;
    return withYearMonth(Math.floorDiv(months, 12), Math.floorMod(months, 12) + 1);
  }

  public LocalDate minus(long count, TemporalUnit unit) {
    return (LocalDate)DateTimeSupport.subtract(this, count, unit);
  }

  public LocalDate minus(TemporalAmount amount) {
    return (LocalDate)Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
  }

  public LocalDate plusDays(long count) { return plus(count, ChronoUnit.DAYS); }

  public LocalDate plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }

  public LocalDate plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }

  public LocalDate plusYears(long count) { return plus(count, ChronoUnit.YEARS); }

  public LocalDate minusDays(long count) { return minus(count, ChronoUnit.DAYS); }

  public LocalDate minusWeeks(long count) { return minus(count, ChronoUnit.WEEKS); }

  public LocalDate minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }

  public LocalDate minusYears(long count) { return minus(count, ChronoUnit.YEARS); }

  public Period until(ChronoLocalDate end) {
    LocalDate endDate = from(end);
    long months = until(endDate, ChronoUnit.MONTHS);
    long days = !isAfter(endDate)
                    ? plusMonths(months).until(endDate, ChronoUnit.DAYS)
                    : endDate.day - day - (endDate.day > day ? endDate.lengthOfMonth() : 0);
    return Period.of(Math.toIntExact(months / 12), (int)(months % 12), (int)days);
  }

  public Stream<LocalDate> datesUntil(LocalDate end) {
    if (end.isBefore(this))
      throw new IllegalArgumentException(end + " < " + this);
    return LongStream.range(toEpochDay(), end.toEpochDay()).mapToObj(LocalDate::ofEpochDay);
  }

  public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }

  public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0); }

  public LocalDateTime atTime(int hour, int minute, int second) {
    return atTime(LocalTime.of(hour, minute, second));
  }

  public LocalDateTime atStartOfDay() { return atTime(LocalTime.MIDNIGHT); }

  public static LocalDate now() { return LocalDateTime.now().toLocalDate(); }

  public static LocalDate now(ZoneId zone) { return now(Clock.system(zone)); }

  public static LocalDate now(Clock clock) { return LocalDateTime.now(clock).toLocalDate(); }

  public static LocalDate ofInstant(Instant instant, ZoneId zone) {
    return LocalDateTime.ofInstant(instant, zone).toLocalDate();
  }

  static LocalDate ofUncheckedEpochDay(long epochDay) {
    long months = CivilDays.findMonth(epochDay, true);
    return new LocalDate((int)Math.floorDiv(months, 12), Math.floorMod(months, 12) + 1,
                         (int)(epochDay - CivilDays.getMonthStart(months, true)) + 1);
  }

  public static LocalDate from(TemporalAccessor value) {
    return value instanceof LocalDate date ? date : query(value);
  }

  @Cold
  private static LocalDate query(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "LocalDate", v -> v.query(TemporalQueries.localDate()));
  }

  public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
    return Objects.requireNonNull(formatter, "formatter").parse(text, LocalDate::from);
  }

  public IsoChronology getChronology() { return IsoChronology.INSTANCE; }

  public IsoEra getEra() { return IsoEra.of((int)getEraNumber()); }

  public long toEpochDay() { return CivilDays.getMonthStart(getProlepticMonth(), true) + day - 1; }

  public long toEpochSecond(LocalTime time, ZoneOffset offset) {
    return atTime(time).toEpochSecond(offset);
  }

  public ValueRange range(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.rangeRefinedBy(this);
    return switch (DateTimeSupport.requireField(this, field)) {
      case DAY_OF_MONTH -> ValueRange.of(1, lengthOfMonth());
      case DAY_OF_YEAR -> ValueRange.of(1, lengthOfYear());
      case ALIGNED_WEEK_OF_MONTH -> ValueRange.of(1, (lengthOfMonth() + 6) / 7);
      case YEAR_OF_ERA -> ValueRange.of(1, DateTimeSupport.MAX_YEAR + 1 - getEraNumber());
      default -> field.range();
    };
  }

  public int get(TemporalField field) { return DateTimeSupport.getInt(this, field); }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField standard))
      return field.getFrom(this);
    return switch (standard) {
      case DAY_OF_WEEK -> CivilDays.getDayOfWeek(toEpochDay());
      case ALIGNED_DAY_OF_WEEK_IN_MONTH -> (day - 1) % 7 + 1;
      case ALIGNED_DAY_OF_WEEK_IN_YEAR -> (getDayOfYear() - 1) % 7 + 1;
      case DAY_OF_MONTH -> day;
      case DAY_OF_YEAR -> getDayOfYear();
      case EPOCH_DAY -> toEpochDay();
      case ALIGNED_WEEK_OF_MONTH -> (day + 6) / 7;
      case ALIGNED_WEEK_OF_YEAR -> (getDayOfYear() + 6) / 7;
      case MONTH_OF_YEAR -> month;
      case PROLEPTIC_MONTH -> getProlepticMonth();
      case YEAR_OF_ERA -> year >= 1 ? year : 1 - year;
      case YEAR -> year;
      case ERA -> getEraNumber();
      default -> throw DateTimeSupport.createFieldException(field);
    };
  }

  public LocalDate with(TemporalAdjuster adjuster) { return (LocalDate)adjuster.adjustInto(this); }

  public LocalDate with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    standard.checkValidValue(value);
    return switch (standard) {
      case DAY_OF_MONTH -> withDayOfMonth((int)value);
      case DAY_OF_YEAR -> withDayOfYear((int)value);
      case YEAR_OF_ERA -> withYear((int)(year >= 1 ? value : 1 - value));
      default -> plus(value - getLong(field), field.getBaseUnit());
    };
  }

  public LocalDate plus(TemporalAmount amount) {
    return (LocalDate)Objects.requireNonNull(amount, "amountToAdd").addTo(this);
  }

  public long until(Temporal end, TemporalUnit unit) {
    LocalDate endDate = from(end);
    if (!(unit instanceof ChronoUnit))
      return unit.between(this, endDate);
    if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS)
      return (endDate.toEpochDay() - toEpochDay()) / getDaysPerUnit(unit);
    if (unit == ChronoUnit.ERAS)
      return endDate.getEraNumber() - getEraNumber();
    long months = endDate.getProlepticMonth() - getProlepticMonth();
    boolean lastIsPartial = months * (endDate.day - day) < 0;
    return (lastIsPartial ? months - Long.signum(months) : months) / getMonthsPerUnit(unit);
  }

  public Stream<LocalDate> datesUntil(LocalDate end, Period step) {
    if (step.isZero())
      throw new IllegalArgumentException("step is zero");
    long months = step.toTotalMonths();
    long days = step.getDays();
    if (Long.signum(months) * days < 0)
      throw new IllegalArgumentException("period months and days are of opposite sign");
    int direction = months > 0 || days > 0 ? 1 : -1;
    if (direction * end.compareTo(this) < 0)
      throw new IllegalArgumentException(end + (direction > 0 ? " < " : " > ") + this);
    LongUnaryOperator getEpochDay = index -> {
      long target = getProlepticMonth() + months * index;
      return days * index +
          Math.min(CivilDays.getMonthStart(target, true) + day,
                   CivilDays.getMonthStart(target + 1, true)) -
          1;
    };
    // 1,600 months have 48,699 days, which yields a count that is a little too large.
    long count = (end.toEpochDay() - toEpochDay()) * 1600 / (months * 48_699 + days * 1600) + 2;
    while (count > 0 && direction * (getEpochDay.applyAsLong(count - 1) - end.toEpochDay()) >= 0)
      count--;
    return LongStream.range(0, count).map(getEpochDay).mapToObj(LocalDate::ofEpochDay);
  }

  public LocalDateTime atTime(int hour, int minute, int second, int nano) {
    return atTime(LocalTime.of(hour, minute, second, nano));
  }

  public OffsetDateTime atTime(OffsetTime time) { return time.atDate(this); }

  public ZonedDateTime atStartOfDay(ZoneId zone) {
    ZoneOffsetTransition transition =
        Objects.requireNonNull(zone, "zone").getRules().getTransition(atStartOfDay());
    boolean isInGap = transition != null && transition.isGap();
    return (isInGap ? transition.getDateTimeAfter() : atStartOfDay()).atZone(zone);
  }

  public int compareTo(ChronoLocalDate other) {
    if (!(other instanceof LocalDate that))
      return ChronoLocalDate.super.compareTo(other);
    return year != that.year ? year - that.year
    : month != that.month    ? month - that.month
                             : day - that.day;
  }

  public boolean equals(Object other) {
    return other instanceof LocalDate that && compareTo(that) == 0;
  }

  public int hashCode() { return year & -2048 ^ (year << 11) + (month << 6) + day; }

  public String toString() {
    return (year < 0      ? "-"
            : year > 9999 ? "+"
                          : "") +
        DateTimeSupport.padWithZeros(Math.abs(year), 4) + "-" +
        DateTimeSupport.padWithZeros(month, 2) + "-" + DateTimeSupport.padWithZeros(day, 2);
  }

  /**
   * Returns the days of a year before {@code month} (1 to 13). The linear formula assumes a
   * February of 30 days.
   */
  static int countDaysBeforeMonth(int month, boolean leap) {
    return (367 * month - 362) / 12 - (month <= 2 ? 0 : leap ? 1 : 2);
  }

  private static int getDaysPerUnit(TemporalUnit unit) { return unit == ChronoUnit.WEEKS ? 7 : 1; }

  private static long getMonthsPerUnit(TemporalUnit unit) {
    if (unit.isTimeBased() || unit == ChronoUnit.FOREVER)
      throw DateTimeSupport.createUnitException(unit);
    return unit.getDuration().getSeconds() / ChronoUnit.MONTHS.getDuration().getSeconds();
  }

  private static DateTimeException createNotLeapYearException(String day, int year) {
    return new DateTimeException("Invalid date '" + day + "' as '" + year + "' is not a leap year");
  }

  /** Returns 0 before the year 1, and 1 from then on. */
  private long getEraNumber() { return year >= 1 ? 1 : 0; }

  private long getProlepticMonth() { return 12L * year + month - 1; }

  /** Returns the same day in another month, clamped to that month's length. */
  private LocalDate withYearMonth(long year, int month) {
    LocalDate first = new LocalDate(DateTimeSupport.checkYear(year), month, 1);
    return first.withDayOfMonth(Math.min(day, first.lengthOfMonth()));
  }
}
