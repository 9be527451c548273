package java.sql;

import java.time.Instant;
import java.time.LocalTime;

/** An SQL TIME: an instant whose date is not accessible. */
public class Time extends java.util.Date {
  @Deprecated
  public Time(int hour, int minute, int second) {
    super(70, 0, 1, hour, minute, second);
  }

  public Time(long time) { super(time); }

  public static Time valueOf(String text) {
    int[] fields = text == null ? null : EscapeSyntax.parseTime(text);
    if (fields == null)
      throw new IllegalArgumentException();
    return new Time(fields[0], fields[1], fields[2]);
  }

  public static Time valueOf(LocalTime time) {
    return new Time(time.getHour(), time.getMinute(), time.getSecond());
  }

  public LocalTime toLocalTime() { return LocalTime.of(getHours(), getMinutes(), getSeconds()); }

  @Override
  public Instant toInstant() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String toString() {
    return EscapeSyntax.formatTime(this);
  }

  @Deprecated
  @Override
  public int getDay() {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public int getYear() {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public void setYear(int value) {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public int getMonth() {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public void setMonth(int value) {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public int getDate() {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public void setDate(int value) {
    throw new IllegalArgumentException();
  }
}
