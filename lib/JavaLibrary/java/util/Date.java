package java.util;

import java.io.Serializable;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import mincc.Internal;
import mincc.Machine;
import mincc.TemporalFormattable;

/** An instant, in milliseconds since the start of 1970 in UTC. */
public class Date implements Serializable, Cloneable, Comparable<Date>, TemporalFormattable {
  private long time;
  /** The fields that deprecated setters have assigned and that are not yet normalised, or null. */
  private transient Calendar pending;

  public Date() { this(System.currentTimeMillis()); }

  public Date(long time) { this.time = time; }

  @Deprecated
  public Date(int year, int month, int date) {
    this(year, month, date, 0, 0, 0);
  }

  @Deprecated
  public Date(int year, int month, int date, int hour, int minute) {
    this(year, month, date, hour, minute, 0);
  }

  @Deprecated
  public Date(int year, int month, int date, int hour, int minute, int second) {
    this(toMillis(TimeZone.getSharedDefault(), year, month, date, hour, minute, second));
  }

  @Deprecated
  public Date(String text) {
    this(parse(text));
  }

  @Deprecated
  public static long UTC(int year, int month, int date, int hour, int minute, int second) {
    return toMillis(DatabaseTimeZone.ofOffset(0), year, month, date, hour, minute, second);
  }

  @Deprecated
  public static long parse(String text) {
    return new LegacyDateParser(text).parse();
  }

  public static Date from(Instant instant) {
    try {
      return new Date(instant.toEpochMilli());
    } catch (ArithmeticException cause) {
      throw new IllegalArgumentException(cause);
    }
  }

  public Instant toInstant() { return Instant.ofEpochMilli(getTime()); }

  public long getTime() { return getMillis(); }

  public void setTime(long time) {
    this.time = time;
    pending = null;
  }

  @Deprecated
  public int getYear() {
    int year = GregorianDays.STANDARD.getYear(getLocalDay());
    return (year > 0 ? year : 1 - year) - 1900;
  }

  @Deprecated
  public int getMonth() {
    return Math.floorMod(GregorianDays.STANDARD.getMonths(getLocalDay()), 12);
  }

  @Deprecated
  public int getDate() {
    return GregorianDays.STANDARD.getDayOfMonth(getLocalDay());
  }

  @Deprecated
  public int getDay() {
    return GregorianDays.getDayOfWeek(getLocalDay()) - Calendar.SUNDAY;
  }

  @Deprecated
  public int getHours() {
    return getSecondOfDay() / 3600;
  }

  @Deprecated
  public int getMinutes() {
    return getSecondOfDay() / 60 % 60;
  }

  @Deprecated
  public int getSeconds() {
    return getSecondOfDay() % 60;
  }

  @Deprecated
  public int getTimezoneOffset() {
    return -TimeZone.getDefaultOffset(getMillis()) / 60_000;
  }

  @Deprecated
  public void setYear(int year) {
    setField(Calendar.ERA, GregorianCalendar.AD);
    setField(Calendar.YEAR, year + 1900);
  }

  @Deprecated
  public void setMonth(int month) {
    setField(Calendar.MONTH, month);
  }

  @Deprecated
  public void setDate(int date) {
    setField(Calendar.DATE, date);
  }

  @Deprecated
  public void setHours(int hour) {
    setField(Calendar.HOUR_OF_DAY, hour);
  }

  @Deprecated
  public void setMinutes(int minute) {
    setField(Calendar.MINUTE, minute);
  }

  @Deprecated
  public void setSeconds(int second) {
    setField(Calendar.SECOND, second);
  }

  public boolean before(Date other) { return getTime() < other.getTime(); }

  public boolean after(Date other) { return getTime() > other.getTime(); }

  @Override
  public int compareTo(Date other) {
    return Long.compare(getTime(), other.getTime());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Date that && getTime() == that.getTime();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(getTime());
  }

  @Override
  public Object clone() {
    getMillis();
    return Machine.copy(this);
  }

  @Override
  public String toString() {
    return CalendarFormat.formatInstant(getMillis(), 'c', Locale.US);
  }

  @Deprecated
  public String toLocaleString() {
    return DateFormat.getDateTimeInstance().format(this);
  }

  @Deprecated
  public String toGMTString() {
    DateFormat format = new SimpleDateFormat("d MMM y HH:mm:ss 'GMT'", Locale.US);
    format.setTimeZone(DatabaseTimeZone.ofOffset(0));
    return format.format(new Date(getTime()));
  }

  @Internal
  public String formatTimeField(char field, Locale locale) {
    return CalendarFormat.formatInstant(getTime(), field, locale);
  }

  private long getMillis() {
    Calendar fields = pending;
    if (fields != null) {
      synchronized (fields) { time = fields.getTimeInMillis(); }
      pending = null;
    }
    return time;
  }

  private long getLocalDay() {
    return GregorianDays.getLocalDay(getMillis(), TimeZone.getDefaultOffset(getMillis()));
  }

  private int getSecondOfDay() {
    return GregorianDays.getMillisOfDay(getMillis(), TimeZone.getDefaultOffset(getMillis())) / 1000;
  }

  static long toMillis(TimeZone zone, int year, int month, int date, int hour, int minute,
                       int second) {
    long local =
        GregorianDays.STANDARD.toEpochDay(year + 1900, month, date) * GregorianDays.MILLIS_PER_DAY +
        ((hour * 60L + minute) * 60 + second) * 1000;
    return local - zone.getOffset(zone.findInstantWithOffsetOf(local));
  }

  private void setField(int field, int value) {
    if (pending == null)
      pending = GregorianCalendar.ofDefaultZone(time);
    pending.set(field, value);
  }
}
