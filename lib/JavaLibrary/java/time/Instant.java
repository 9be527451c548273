package java.time;

import java.io.Serializable;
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
import java.util.Objects;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.Symbol;

/** A moment, as the time since the start of 1970 in UTC. */
public final class Instant
    implements Temporal, TemporalAdjuster, Comparable<Instant>, Serializable {
  public static final Instant EPOCH = new Instant(Duration.ZERO);

  private static final long MIN_SECOND = -31_557_014_167_219_200L;
  private static final long MAX_SECOND = 31_556_889_864_403_199L;

  public static final Instant MIN = ofEpochSecond(MIN_SECOND);
  public static final Instant MAX = ofEpochSecond(MAX_SECOND, 999_999_999);

  private final Duration elapsed;

  private Instant(Duration elapsed) {
    if (elapsed.getSeconds() < MIN_SECOND || elapsed.getSeconds() > MAX_SECOND)
      throw new DateTimeException("Instant exceeds minimum or maximum instant");
    this.elapsed = elapsed;
  }

  public static Instant ofEpochMilli(long millis) { return new Instant(Duration.ofMillis(millis)); }

  public static Instant ofEpochSecond(long seconds) { return ofEpochSecond(seconds, 0); }

  public static Instant ofEpochSecond(long seconds, long nanos) {
    return new Instant(Duration.ofSeconds(seconds, nanos));
  }

  public long getEpochSecond() { return elapsed.getSeconds(); }

  public int getNano() { return elapsed.getNano(); }

  public long toEpochMilli() { return elapsed.minusNanos(getNano() % 1_000_000).toMillis(); }

  public Instant plus(long count, TemporalUnit unit) {
    if (!(unit instanceof ChronoUnit))
      return unit.addTo(this, count);
    return new Instant(elapsed.plus(count, checkExact(unit)));
  }

  public Instant minus(long count, TemporalUnit unit) {
    return (Instant)DateTimeSupport.subtract(this, count, unit);
  }

  public Instant plus(TemporalAmount amount) { return (Instant)amount.addTo(this); }

  public Instant minus(TemporalAmount amount) { return (Instant)amount.subtractFrom(this); }

  public Instant plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }

  public Instant plusMillis(long count) { return plus(count, ChronoUnit.MILLIS); }

  public Instant plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }

  public Instant minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }

  public Instant minusMillis(long count) { return minus(count, ChronoUnit.MILLIS); }

  public Instant minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }

  public boolean isBefore(Instant other) { return compareTo(other) < 0; }

  public boolean isAfter(Instant other) { return compareTo(other) > 0; }

  public int compareTo(Instant other) { return elapsed.compareTo(other.elapsed); }

  public static Instant now() { return ofEpochSecond(0, getCurrentNanos()); }

  public static Instant now(Clock clock) {
    return Objects.requireNonNull(clock, "clock").instant();
  }

  @Symbol("mincc_java_current_time_nanos") private static native long getCurrentNanos();

  public static Instant from(TemporalAccessor value) {
    return value instanceof Instant instant ? instant : query(value);
  }

  @Cold
  private static Instant query(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "Instant",
                                   v
                                   -> ofEpochSecond(v.getLong(ChronoField.INSTANT_SECONDS),
                                                    v.getLong(ChronoField.NANO_OF_SECOND)));
  }

  public static Instant parse(CharSequence text) {
    return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from);
  }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField
        ? field == ChronoField.INSTANT_SECONDS || field.getRangeUnit() == ChronoUnit.SECONDS
        : field != null && field.isSupportedBy(this);
  }

  public boolean isSupported(TemporalUnit unit) {
    return unit instanceof ChronoUnit ? Duration.isExact(unit)
                                      : unit != null && unit.isSupportedBy(this);
  }

  public int get(TemporalField field) {
    if (field == ChronoField.INSTANT_SECONDS)
      throw DateTimeSupport.createFieldException(field);
    return DateTimeSupport.getInt(this, field);
  }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    return DateTimeSupport.requireField(this, field) == ChronoField.INSTANT_SECONDS
        ? getEpochSecond()
        : getNano() / field.getBaseUnit().getDuration().getNano();
  }

  public Instant with(TemporalAdjuster adjuster) { return (Instant)adjuster.adjustInto(this); }

  public Instant with(TemporalField field, long value) {
    if (!(field instanceof ChronoField standard))
      return field.adjustInto(this, value);
    standard.checkValidValue(value);
    return DateTimeSupport.requireField(this, field) == ChronoField.INSTANT_SECONDS
        ? ofEpochSecond(value, getNano())
        : ofEpochSecond(getEpochSecond(), value * field.getBaseUnit().getDuration().getNano());
  }

  public Instant truncatedTo(TemporalUnit unit) {
    return minusNanos(LocalTime.MIDNIGHT.plus(elapsed).toNanoOfDay() %
                      Duration.getTruncationNanos(unit));
  }

  public <R> R query(TemporalQuery<R> query) {
    return TemporalQueries.answer(query, this, null, ChronoUnit.NANOS, null);
  }

  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.INSTANT_SECONDS, getEpochSecond())
        .with(ChronoField.NANO_OF_SECOND, getNano());
  }

  public long until(Temporal end, TemporalUnit unit) {
    Instant endInstant = from(end);
    return unit instanceof ChronoUnit ? until(endInstant).countUnits(checkExact(unit))
                                      : unit.between(this, endInstant);
  }

  public Duration until(Instant end) {
    return Objects.requireNonNull(end, "endExclusive").elapsed.minus(elapsed);
  }

  public OffsetDateTime atOffset(ZoneOffset offset) {
    return OffsetDateTime.ofInstant(this, offset);
  }

  public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }

  public boolean equals(Object other) {
    return other instanceof Instant that && elapsed.equals(that.elapsed);
  }

  public int hashCode() { return elapsed.hashCode(); }

  public String toString() {
    // The range of Instant is one year wider than that of LocalDate, at each end.
    long epochDay = Math.floorDiv(getEpochSecond(), DateTimeSupport.SECONDS_PER_DAY);
    LocalTime time = LocalTime.MIDNIGHT.plus(elapsed);
    return LocalDate.ofUncheckedEpochDay(epochDay) + "T" + time.formatWithSeconds() + "Z";
  }

  private static TemporalUnit checkExact(TemporalUnit unit) {
    if (!Duration.isExact(unit))
      throw DateTimeSupport.createUnitException(unit);
    return unit;
  }
}
