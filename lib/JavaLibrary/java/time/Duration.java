package java.time;

import java.io.Serializable;
import java.math.BigInteger;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.List;
import java.util.Objects;
import mincc.DateTimeSupport;

/** An exact length of time: whole seconds, and a fraction that is never negative. */
public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
  public static final Duration ZERO = new Duration(0, 0);

  private final long seconds;
  private final int nanos;

  private Duration(long seconds, int nanos) {
    this.seconds = seconds;
    this.nanos = nanos;
  }

  public static Duration ofDays(long days) {
    return ofSeconds(Math.multiplyExact(days, DateTimeSupport.SECONDS_PER_DAY));
  }

  public static Duration ofHours(long hours) { return ofSeconds(Math.multiplyExact(hours, 3600)); }

  public static Duration ofMinutes(long minutes) {
    return ofSeconds(Math.multiplyExact(minutes, 60));
  }

  public static Duration ofSeconds(long seconds) { return new Duration(seconds, 0); }

  public static Duration ofSeconds(long seconds, long nanos) {
    return new Duration(
        Math.addExact(seconds, Math.floorDiv(nanos, DateTimeSupport.NANOS_PER_SECOND)),
        (int)Math.floorMod(nanos, DateTimeSupport.NANOS_PER_SECOND));
  }

  public static Duration ofMillis(long millis) {
    return ofSeconds(millis / 1000, millis % 1000 * 1_000_000);
  }

  public static Duration ofNanos(long nanos) { return ofSeconds(0, nanos); }

  public static Duration of(long count, TemporalUnit unit) {
    if (!isExact(Objects.requireNonNull(unit, "unit")))
      throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
    Duration unitDuration = unit.getDuration();
    if (!(unit instanceof ChronoUnit))
      return unitDuration.multipliedBy(count);
    if (unitDuration.nanos == 0)
      return ofSeconds(Math.multiplyExact(count, unitDuration.seconds));
    long perSecond = DateTimeSupport.NANOS_PER_SECOND / unitDuration.nanos;
    return ofSeconds(count / perSecond, count % perSecond * unitDuration.nanos);
  }

  public static Duration between(Temporal start, Temporal end) {
    long wholeSeconds = start.until(end, ChronoUnit.SECONDS);
    return ofSeconds(wholeSeconds,
                     start.plus(wholeSeconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
  }

  public long getSeconds() { return seconds; }

  public int getNano() { return nanos; }

  public boolean isZero() { return seconds == 0 && nanos == 0; }

  public boolean isNegative() { return seconds < 0; }

  public boolean isPositive() { return !isNegative() && !isZero(); }

  public long toDays() { return seconds / DateTimeSupport.SECONDS_PER_DAY; }

  public long toHours() { return seconds / 3600; }

  public long toMinutes() { return seconds / 60; }

  public long toSeconds() { return seconds; }

  public long toMillis() { return toUnits(1_000_000); }

  public long toNanos() { return toUnits(1); }

  public long toDaysPart() { return toDays(); }

  public int toHoursPart() { return (int)(toHours() % 24); }

  public int toMinutesPart() { return (int)(toMinutes() % 60); }

  public int toSecondsPart() { return (int)(seconds % 60); }

  public int toMillisPart() { return nanos / 1_000_000; }

  public int toNanosPart() { return nanos; }

  public Duration plus(Duration other) {
    return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos);
  }

  public Duration minus(Duration other) {
    return ofSeconds(Math.subtractExact(seconds, other.seconds), nanos - other.nanos);
  }

  public Duration plus(long count, TemporalUnit unit) { return plus(of(count, unit)); }

  public Duration minus(long count, TemporalUnit unit) { return minus(of(count, unit)); }

  public Duration plusDays(long count) { return plus(ofDays(count)); }

  public Duration plusHours(long count) { return plus(ofHours(count)); }

  public Duration plusMinutes(long count) { return plus(ofMinutes(count)); }

  public Duration plusSeconds(long count) { return plus(ofSeconds(count)); }

  public Duration plusMillis(long count) { return plus(ofMillis(count)); }

  public Duration plusNanos(long count) { return plus(ofNanos(count)); }

  public Duration minusDays(long count) { return minus(ofDays(count)); }

  public Duration minusHours(long count) { return minus(ofHours(count)); }

  public Duration minusMinutes(long count) { return minus(ofMinutes(count)); }

  public Duration minusSeconds(long count) { return minus(ofSeconds(count)); }

  public Duration minusMillis(long count) { return minus(ofMillis(count)); }

  public Duration minusNanos(long count) { return minus(ofNanos(count)); }

  public Duration negated() { return ZERO.minus(this); }

  public Duration abs() { return isNegative() ? negated() : this; }

  public Duration multipliedBy(long factor) {
    return ofNanos(toTotalNanos().multiply(BigInteger.valueOf(factor)));
  }

  public Duration dividedBy(long divisor) {
    if (divisor == 0)
      throw new ArithmeticException("Cannot divide by zero");
    return ofNanos(toTotalNanos().divide(BigInteger.valueOf(divisor)));
  }

  public Temporal addTo(Temporal start) {
    Temporal result = seconds == 0 ? start : start.plus(seconds, ChronoUnit.SECONDS);
    return nanos == 0 ? result : result.plus(nanos, ChronoUnit.NANOS);
  }

  public Temporal subtractFrom(Temporal start) {
    Temporal result =
        seconds == 0 ? start : DateTimeSupport.subtract(start, seconds, ChronoUnit.SECONDS);
    return nanos == 0 ? result : result.plus(-nanos, ChronoUnit.NANOS);
  }

  public int compareTo(Duration other) {
    return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
  }

  public static Duration from(TemporalAmount amount) {
    Duration total = ZERO;
    for (TemporalUnit unit : Objects.requireNonNull(amount, "amount").getUnits())
      total = total.plus(amount.get(unit), unit);
    return total;
  }

  public static Duration parse(CharSequence text) { return new AmountParser(text).parseDuration(); }

  public long get(TemporalUnit unit) {
    if (unit != ChronoUnit.SECONDS && unit != ChronoUnit.NANOS)
      throw DateTimeSupport.createUnitException(unit);
    return unit == ChronoUnit.SECONDS ? seconds : nanos;
  }

  public List<TemporalUnit> getUnits() { return List.of(ChronoUnit.SECONDS, ChronoUnit.NANOS); }

  public Duration withSeconds(long seconds) { return new Duration(seconds, nanos); }

  public Duration withNanos(int nanos) {
    return new Duration(seconds, ChronoField.NANO_OF_SECOND.checkValidIntValue(nanos));
  }

  public long dividedBy(Duration divisor) {
    if (Objects.requireNonNull(divisor, "divisor").isZero())
      throw new ArithmeticException(isZero() ? "Division undefined" : "Division by zero");
    BigInteger quotient = toTotalNanos().divide(divisor.toTotalNanos());
    if (quotient.bitLength() >= Long.SIZE)
      throw new ArithmeticException("Overflow");
    return quotient.longValue();
  }

  public Duration truncatedTo(TemporalUnit unit) {
    long nanoOfDay =
        getTruncatedSeconds() % DateTimeSupport.SECONDS_PER_DAY * DateTimeSupport.NANOS_PER_SECOND +
        getSignedNanos();
    return minusNanos(nanoOfDay % getTruncationNanos(Objects.requireNonNull(unit, "unit")));
  }

  /** Returns the length of {@code unit}, which must divide a day. */
  static long getTruncationNanos(TemporalUnit unit) {
    Duration duration = unit.getDuration();
    if (duration.seconds > DateTimeSupport.SECONDS_PER_DAY)
      throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
    if (DateTimeSupport.NANOS_PER_DAY % duration.toNanos() != 0)
      throw new UnsupportedTemporalTypeException(
          "Unit must divide into a standard day without remainder");
    return duration.toNanos();
  }

  public boolean equals(Object other) {
    return other instanceof Duration that && compareTo(that) == 0;
  }

  public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

  /** In ISO 8601 form, where each part of a negative duration has its own sign. */
  public String toString() {
    long wholeSeconds = getTruncatedSeconds();
    String text = "PT" + Period.formatComponent(wholeSeconds / 3600, "H") +
                  Period.formatComponent(wholeSeconds / 60 % 60, "M");
    if (wholeSeconds % 60 == 0 && nanos == 0 && !isZero())
      return text;
    return text + (isNegative() ? "-" : "") + Math.abs(wholeSeconds % 60) +
        DateTimeSupport.formatFraction(Math.abs(getSignedNanos()), 1) + "S";
  }

  static boolean isExact(TemporalUnit unit) {
    return !unit.isDurationEstimated() || unit == ChronoUnit.DAYS;
  }

  /** Returns the number of complete units in this duration. */
  long countUnits(TemporalUnit unit) {
    Duration unitDuration = unit.getDuration();
    return unitDuration.nanos == 0 ? getTruncatedSeconds() / unitDuration.seconds
                                   : toUnits(unitDuration.nanos);
  }

  private static Duration ofNanos(BigInteger nanos) {
    BigInteger[] parts =
        nanos.divideAndRemainder(BigInteger.valueOf(DateTimeSupport.NANOS_PER_SECOND));
    if (parts[0].bitLength() >= Long.SIZE)
      throw new ArithmeticException("Exceeds capacity of Duration: " + nanos);
    return ofSeconds(parts[0].longValue(), parts[1].longValue());
  }

  private BigInteger toTotalNanos() {
    return BigInteger.valueOf(seconds)
        .multiply(BigInteger.valueOf(DateTimeSupport.NANOS_PER_SECOND))
        .add(BigInteger.valueOf(nanos));
  }

  /** Rounds towards zero, so that the remaining nanoseconds have the sign of the duration. */
  private long getTruncatedSeconds() { return seconds < 0 && nanos > 0 ? seconds + 1 : seconds; }

  private int getSignedNanos() {
    return (int)(nanos - (getTruncatedSeconds() - seconds) * DateTimeSupport.NANOS_PER_SECOND);
  }

  private long toUnits(int unitNanos) {
    return Math.addExact(
        Math.multiplyExact(getTruncatedSeconds(), DateTimeSupport.NANOS_PER_SECOND / unitNanos),
        getSignedNanos() / unitNanos);
  }
}
