package java.nio.file.attribute;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import mincc.Internal;

/** A time stamp of a file. Its range exceeds that of Instant. */
public final class FileTime implements Comparable<FileTime> {
  private static final long SECONDS_PER_DAY = 86_400;
  /** The period of the Gregorian calendar. */
  private static final int YEARS_PER_CYCLE = 400, DAYS_PER_CYCLE = 146_097;

  private final long value;
  private final TimeUnit unit;
  /** Is added to the value. It is nonzero only if the unit is SECONDS. */
  private final int nanoseconds;

  private FileTime(long value, TimeUnit unit, int nanoseconds) {
    this.value = value;
    this.unit = unit;
    this.nanoseconds = nanoseconds;
  }

  public static FileTime from(long value, TimeUnit unit) {
    return new FileTime(value, Objects.requireNonNull(unit, "unit"), 0);
  }

  public static FileTime fromMillis(long value) { return from(value, TimeUnit.MILLISECONDS); }

  public static FileTime from(Instant instant) {
    return fromSeconds(Objects.requireNonNull(instant, "instant").getEpochSecond(),
                       instant.getNano());
  }

  @Internal
  public static FileTime fromSeconds(long seconds, int nanoseconds) {
    return new FileTime(seconds, TimeUnit.SECONDS, nanoseconds);
  }

  public long to(TimeUnit target) {
    long whole = Objects.requireNonNull(target, "unit").convert(value, unit);
    long sum = whole + target.convert(nanoseconds, TimeUnit.NANOSECONDS);
    if (whole == Long.MIN_VALUE)
      return whole;
    return sum < whole ? Long.MAX_VALUE : sum;
  }

  public long toMillis() { return to(TimeUnit.MILLISECONDS); }

  public Instant toInstant() {
    long seconds = unit.toSeconds(value);
    if (seconds <= Instant.MIN.getEpochSecond() && nanoseconds == 0)
      return Instant.MIN;
    if (seconds >= Instant.MAX.getEpochSecond() && nanoseconds == 0)
      return Instant.MAX;
    return Instant.ofEpochSecond(getEpochDay() * SECONDS_PER_DAY, getNanosecondOfDay());
  }

  /** As in the JDK, all times in the last second of Instant's range are equal. */
  public int compareTo(FileTime other) {
    if (isInLastSecond() && other.isInLastSecond())
      return 0;
    int order = Long.compare(getEpochDay(), other.getEpochDay());
    return order != 0 ? order : Long.compare(getNanosecondOfDay(), other.getNanosecondOfDay());
  }

  public boolean equals(Object other) {
    return other instanceof FileTime that && compareTo(that) == 0;
  }

  public int hashCode() { return toInstant().hashCode(); }

  /** The format is XML Schema's dateTime, which has no year 0 and no trailing zeros. */
  public String toString() {
    Instant instant = toInstant();
    long day = Math.floorDiv(instant.getEpochSecond(), SECONDS_PER_DAY);
    long second = Math.floorMod(instant.getEpochSecond(), SECONDS_PER_DAY);
    LocalDate date = LocalDate.ofEpochDay(day % DAYS_PER_CYCLE);
    long year = date.getYear() + day / DAYS_PER_CYCLE * YEARS_PER_CYCLE;
    StringBuilder text = new StringBuilder();
    appendField(text, year > 0 ? "" : "-", year > 0 ? year : 1 - year, 4);
    appendField(text, "-", date.getMonthValue(), 2);
    appendField(text, "-", date.getDayOfMonth(), 2);
    appendField(text, "T", second / 3600, 2);
    appendField(text, ":", second / 60 % 60, 2);
    appendField(text, ":", second % 60, 2);
    if (instant.getNano() != 0) {
      appendField(text, ".", instant.getNano(), 9);
      while (text.charAt(text.length() - 1) == '0')
        text.setLength(text.length() - 1);
    }
    return text.append('Z').toString();
  }

  private static void appendField(StringBuilder text, String prefix, long value, int width) {
    String digits = Long.toString(value);
    text.append(prefix).repeat('0', Math.max(0, width - digits.length())).append(digits);
  }

  private boolean isInLastSecond() { return unit.toSeconds(value) == Instant.MAX.getEpochSecond(); }

  private long getEpochDay() { return Math.floorDiv(value, unit.convert(1, TimeUnit.DAYS)); }

  private long getNanosecondOfDay() {
    return unit.toNanos(Math.floorMod(value, unit.convert(1, TimeUnit.DAYS))) + nanoseconds;
  }
}
