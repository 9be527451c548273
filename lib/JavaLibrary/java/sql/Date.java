package java.sql;

import java.time.Instant;
import java.time.LocalDate;

/** An SQL DATE: an instant whose time of day is not accessible. */
public class Date extends java.util.Date {
  @Deprecated
  public Date(int year, int month, int day) {
    super(year, month, day);
  }

  public Date(long time) { super(time); }

  public static Date valueOf(String text) {
    int[] fields = text == null ? null : EscapeSyntax.parseDate(text);
    if (fields == null)
      throw new IllegalArgumentException();
    return new Date(fields[0] - 1900, fields[1] - 1, fields[2]);
  }

  public static Date valueOf(LocalDate date) {
    return new Date(date.getYear() - 1900, date.getMonthValue() - 1, date.getDayOfMonth());
  }

  public LocalDate toLocalDate() { return EscapeSyntax.toLocalDate(this); }

  @Override
  public Instant toInstant() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String toString() {
    return EscapeSyntax.formatDate(this);
  }

  @Deprecated
  @Override
  public int getHours() {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public void setHours(int value) {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public int getMinutes() {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public void setMinutes(int value) {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public int getSeconds() {
    throw new IllegalArgumentException();
  }

  @Deprecated
  @Override
  public void setSeconds(int value) {
    throw new IllegalArgumentException();
  }
}
