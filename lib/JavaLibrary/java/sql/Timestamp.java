package java.sql;

import java.time.Instant;
import java.time.LocalDateTime;

/** An SQL TIMESTAMP. The superclass holds the whole seconds, and this class the fraction. */
public class Timestamp extends java.util.Date {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private int nanos;

  @Deprecated
  public Timestamp(int year, int month, int date, int hour, int minute, int second, int nano) {
    super(year, month, date, hour, minute, second);
    nanos = checkNanos(nano);
  }

  public Timestamp(long time) {
    super(0);
    splitTime(time);
  }

  public static Timestamp valueOf(String text) {
    if (text == null)
      throw new IllegalArgumentException("null string");
    String[] parts = text.trim().split(" ", 2);
    if (parts.length < 2)
      throw createFormatError();
    int[] date = EscapeSyntax.parseDate(parts[0]);
    if (date == null)
      throw createFormatError();
    int period = parts[1].indexOf('.', parts[1].lastIndexOf(':') + 1);
    int[] time = EscapeSyntax.parseTime(period < 0 ? parts[1] : parts[1].substring(0, period));
    if (time == null)
      throw createFormatError();
    int nanos = period < 0 ? 0 : parseFraction(parts[1].substring(period + 1));
    return new Timestamp(date[0] - 1900, date[1] - 1, date[2], time[0], time[1], time[2], nanos);
  }

  public static Timestamp valueOf(LocalDateTime time) {
    return new Timestamp(time.getYear() - 1900, time.getMonthValue() - 1, time.getDayOfMonth(),
                         time.getHour(), time.getMinute(), time.getSecond(), time.getNano());
  }

  public static Timestamp from(Instant instant) {
    try {
      Timestamp result = new Timestamp(Math.multiplyExact(instant.getEpochSecond(), 1000));
      result.nanos = instant.getNano();
      return result;
    } catch (ArithmeticException cause) {
      throw new IllegalArgumentException(cause);
    }
  }

  public LocalDateTime toLocalDateTime() {
    return EscapeSyntax.toLocalDate(this).atTime(getHours(), getMinutes(), getSeconds(),
                                                 getNanos());
  }

  @Override
  public Instant toInstant() {
    return Instant.ofEpochSecond(super.getTime() / 1000, nanos);
  }

  @Override
  public long getTime() {
    return super.getTime() + nanos / NANOS_PER_MILLI;
  }

  @Override
  public void setTime(long time) {
    splitTime(time);
  }

  public int getNanos() { return nanos; }

  public void setNanos(int nanos) { this.nanos = checkNanos(nanos); }

  public boolean before(Timestamp other) { return compareTo(other) < 0; }

  public boolean after(Timestamp other) { return compareTo(other) > 0; }

  public int compareTo(Timestamp other) {
    int order = Long.compare(getTime(), other.getTime());
    return order != 0 ? order : Integer.compare(nanos, other.nanos);
  }

  @Override
  public int compareTo(java.util.Date other) {
    return compareTo(other instanceof Timestamp that ? that : new Timestamp(other.getTime()));
  }

  public boolean equals(Timestamp other) { return super.equals(other) && nanos == other.nanos; }

  @Override
  public boolean equals(Object other) {
    return other instanceof Timestamp that && equals(that);
  }

  @Override
  public int hashCode() {
    return super.hashCode();
  }

  @Override
  public String toString() {
    String fraction = EscapeSyntax.padNumber(nanos, 9);
    int length = fraction.length();
    while (length > 1 && fraction.charAt(length - 1) == '0')
      length--;
    return EscapeSyntax.formatDate(this) + " " + EscapeSyntax.formatTime(this) + "." +
        fraction.substring(0, length);
  }

  private void splitTime(long time) {
    int milliseconds = Math.floorMod(time, 1000);
    super.setTime(time - milliseconds);
    nanos = milliseconds * NANOS_PER_MILLI;
  }

  private static int parseFraction(String digits) {
    if (digits.isEmpty() || digits.length() > 9 || !Character.isDigit(digits.charAt(0)))
      throw createFormatError();
    int nanos = Integer.parseInt(digits, 0, digits.length(), 10);
    for (int i = digits.length(); i < 9; i++)
      nanos *= 10;
    return nanos;
  }

  private static int checkNanos(int nanos) {
    if (nanos < 0 || nanos > 999_999_999)
      throw new IllegalArgumentException("nanos > 999999999 or < 0");
    return nanos;
  }

  private static IllegalArgumentException createFormatError() {
    return new IllegalArgumentException("Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]");
  }
}
